from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ClaimDailyRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class ClaimDailyResponse(_message.Message):
    __slots__ = ("streak", "next_ms", "reply")
    STREAK_FIELD_NUMBER: _ClassVar[int]
    NEXT_MS_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    streak: int
    next_ms: int
    reply: _reply_pb2.Reply
    def __init__(self, streak: _Optional[int] = ..., next_ms: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
