from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import terrain_pb2 as _terrain_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class EnterWorldRequest(_message.Message):
    __slots__ = ("request_id", "session", "world")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    world: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., world: _Optional[str] = ...) -> None: ...

class EnterWorldResponse(_message.Message):
    __slots__ = ("space", "reply")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    space: _terrain_pb2.Space
    reply: _reply_pb2.Reply
    def __init__(self, space: _Optional[_Union[_terrain_pb2.Space, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class EnterHubRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class EnterHubResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
