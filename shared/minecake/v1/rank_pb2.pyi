from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RankUpRequest(_message.Message):
    __slots__ = ("request_id", "session", "max")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    max: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., max: _Optional[bool] = ...) -> None: ...

class RankUpResponse(_message.Message):
    __slots__ = ("rank", "reply")
    RANK_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    rank: int
    reply: _reply_pb2.Reply
    def __init__(self, rank: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
