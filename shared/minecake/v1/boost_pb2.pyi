from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class UseVialRequest(_message.Message):
    __slots__ = ("request_id", "session", "item", "server", "gang")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    SERVER_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    item: str
    server: bool
    gang: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., item: _Optional[str] = ..., server: _Optional[bool] = ..., gang: _Optional[bool] = ...) -> None: ...

class UseVialResponse(_message.Message):
    __slots__ = ("end_ms", "reply")
    END_MS_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    end_ms: int
    reply: _reply_pb2.Reply
    def __init__(self, end_ms: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
