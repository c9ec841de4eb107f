from minecake.v1 import refusal_pb2 as _refusal_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Answer(_message.Message):
    __slots__ = ("payload", "refusal")
    PAYLOAD_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    payload: bytes
    refusal: _refusal_pb2.Refusal
    def __init__(self, payload: _Optional[bytes] = ..., refusal: _Optional[_Union[_refusal_pb2.Refusal, _Mapping]] = ...) -> None: ...

class Delivery(_message.Message):
    __slots__ = ("server", "frames")
    SERVER_FIELD_NUMBER: _ClassVar[int]
    FRAMES_FIELD_NUMBER: _ClassVar[int]
    server: str
    frames: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, server: _Optional[str] = ..., frames: _Optional[_Iterable[bytes]] = ...) -> None: ...

class Heartbeat(_message.Message):
    __slots__ = ("servers", "sessions")
    SERVERS_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    servers: _containers.RepeatedScalarFieldContainer[str]
    sessions: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, servers: _Optional[_Iterable[str]] = ..., sessions: _Optional[_Iterable[int]] = ...) -> None: ...

class SettleRequest(_message.Message):
    __slots__ = ("holder",)
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    holder: int
    def __init__(self, holder: _Optional[int] = ...) -> None: ...

class UnpaidRequest(_message.Message):
    __slots__ = ("holders",)
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    holders: bytes
    def __init__(self, holders: _Optional[bytes] = ...) -> None: ...

class Unpaid(_message.Message):
    __slots__ = ("holders", "revisions", "assets", "amounts")
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    REVISIONS_FIELD_NUMBER: _ClassVar[int]
    ASSETS_FIELD_NUMBER: _ClassVar[int]
    AMOUNTS_FIELD_NUMBER: _ClassVar[int]
    holders: bytes
    revisions: bytes
    assets: _containers.RepeatedScalarFieldContainer[str]
    amounts: bytes
    def __init__(self, holders: _Optional[bytes] = ..., revisions: _Optional[bytes] = ..., assets: _Optional[_Iterable[str]] = ..., amounts: _Optional[bytes] = ...) -> None: ...

class Sightings(_message.Message):
    __slots__ = ("server", "rows")
    SERVER_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    server: str
    rows: bytes
    def __init__(self, server: _Optional[str] = ..., rows: _Optional[bytes] = ...) -> None: ...

class RedrawRequest(_message.Message):
    __slots__ = ("server",)
    SERVER_FIELD_NUMBER: _ClassVar[int]
    server: str
    def __init__(self, server: _Optional[str] = ...) -> None: ...
