from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Koth(_message.Message):
    __slots__ = ("start_ms", "end_ms", "running", "gang", "held_ms", "needed_ms", "contested")
    START_MS_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    HELD_MS_FIELD_NUMBER: _ClassVar[int]
    NEEDED_MS_FIELD_NUMBER: _ClassVar[int]
    CONTESTED_FIELD_NUMBER: _ClassVar[int]
    start_ms: int
    end_ms: int
    running: bool
    gang: str
    held_ms: int
    needed_ms: int
    contested: bool
    def __init__(self, start_ms: _Optional[int] = ..., end_ms: _Optional[int] = ..., running: _Optional[bool] = ..., gang: _Optional[str] = ..., held_ms: _Optional[int] = ..., needed_ms: _Optional[int] = ..., contested: _Optional[bool] = ...) -> None: ...

class GetKothRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetKothResponse(_message.Message):
    __slots__ = ("koth",)
    KOTH_FIELD_NUMBER: _ClassVar[int]
    koth: Koth
    def __init__(self, koth: _Optional[_Union[Koth, _Mapping]] = ...) -> None: ...

class ReportKothRequest(_message.Message):
    __slots__ = ("server", "sessions")
    SERVER_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    server: str
    sessions: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, server: _Optional[str] = ..., sessions: _Optional[_Iterable[int]] = ...) -> None: ...

class ReportKothResponse(_message.Message):
    __slots__ = ("koth", "status")
    class StatusEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KOTH_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    koth: Koth
    status: _containers.ScalarMap[str, str]
    def __init__(self, koth: _Optional[_Union[Koth, _Mapping]] = ..., status: _Optional[_Mapping[str, str]] = ...) -> None: ...
