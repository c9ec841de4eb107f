from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetSkinsRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class GetSkinsResponse(_message.Message):
    __slots__ = ("unlocked", "worn")
    UNLOCKED_FIELD_NUMBER: _ClassVar[int]
    WORN_FIELD_NUMBER: _ClassVar[int]
    unlocked: _containers.RepeatedScalarFieldContainer[str]
    worn: str
    def __init__(self, unlocked: _Optional[_Iterable[str]] = ..., worn: _Optional[str] = ...) -> None: ...

class WearSkinRequest(_message.Message):
    __slots__ = ("request_id", "session", "skin")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SKIN_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    skin: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., skin: _Optional[str] = ...) -> None: ...

class WearSkinResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
