from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ServerCommandsWaiting(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TakeServerCommandsRequest(_message.Message):
    __slots__ = ("server",)
    SERVER_FIELD_NUMBER: _ClassVar[int]
    server: str
    def __init__(self, server: _Optional[str] = ...) -> None: ...

class TakeServerCommandsResponse(_message.Message):
    __slots__ = ("commands",)
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    commands: _containers.RepeatedCompositeFieldContainer[ServerCommand]
    def __init__(self, commands: _Optional[_Iterable[_Union[ServerCommand, _Mapping]]] = ...) -> None: ...

class ServerCommand(_message.Message):
    __slots__ = ("id", "line", "uuid")
    ID_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    UUID_FIELD_NUMBER: _ClassVar[int]
    id: str
    line: str
    uuid: str
    def __init__(self, id: _Optional[str] = ..., line: _Optional[str] = ..., uuid: _Optional[str] = ...) -> None: ...

class ConfirmServerCommandsRequest(_message.Message):
    __slots__ = ("server", "done", "failed")
    class FailedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SERVER_FIELD_NUMBER: _ClassVar[int]
    DONE_FIELD_NUMBER: _ClassVar[int]
    FAILED_FIELD_NUMBER: _ClassVar[int]
    server: str
    done: _containers.RepeatedScalarFieldContainer[str]
    failed: _containers.ScalarMap[str, str]
    def __init__(self, server: _Optional[str] = ..., done: _Optional[_Iterable[str]] = ..., failed: _Optional[_Mapping[str, str]] = ...) -> None: ...

class ConfirmServerCommandsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
