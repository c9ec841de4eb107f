from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DropRequest(_message.Message):
    __slots__ = ("request_id", "session", "item", "count", "x", "y", "z")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    item: str
    count: int
    x: float
    y: float
    z: float
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., item: _Optional[str] = ..., count: _Optional[int] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., z: _Optional[float] = ...) -> None: ...

class DropResponse(_message.Message):
    __slots__ = ("stack",)
    STACK_FIELD_NUMBER: _ClassVar[int]
    stack: DroppedStack
    def __init__(self, stack: _Optional[_Union[DroppedStack, _Mapping]] = ...) -> None: ...

class PickUpRequest(_message.Message):
    __slots__ = ("request_id", "session", "stack")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    STACK_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    stack: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., stack: _Optional[int] = ...) -> None: ...

class PickUpResponse(_message.Message):
    __slots__ = ("item", "count", "reply")
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    item: str
    count: int
    reply: _reply_pb2.Reply
    def __init__(self, item: _Optional[str] = ..., count: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class ListDroppedRequest(_message.Message):
    __slots__ = ("server",)
    SERVER_FIELD_NUMBER: _ClassVar[int]
    server: str
    def __init__(self, server: _Optional[str] = ...) -> None: ...

class ListDroppedResponse(_message.Message):
    __slots__ = ("stacks",)
    STACKS_FIELD_NUMBER: _ClassVar[int]
    stacks: _containers.RepeatedCompositeFieldContainer[DroppedStack]
    def __init__(self, stacks: _Optional[_Iterable[_Union[DroppedStack, _Mapping]]] = ...) -> None: ...

class EatRequest(_message.Message):
    __slots__ = ("request_id", "session", "item")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    item: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., item: _Optional[str] = ...) -> None: ...

class EatResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class DroppedStack(_message.Message):
    __slots__ = ("id", "item", "count", "at", "end_ms")
    ID_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    id: int
    item: str
    count: int
    at: _reply_pb2.Place
    end_ms: int
    def __init__(self, id: _Optional[int] = ..., item: _Optional[str] = ..., count: _Optional[int] = ..., at: _Optional[_Union[_reply_pb2.Place, _Mapping]] = ..., end_ms: _Optional[int] = ...) -> None: ...

class StackGone(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: int
    def __init__(self, id: _Optional[int] = ...) -> None: ...
