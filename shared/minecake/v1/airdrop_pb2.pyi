from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class AirdropCrate(_message.Message):
    __slots__ = ("id", "at", "end_ms")
    ID_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    id: int
    at: _reply_pb2.Place
    end_ms: int
    def __init__(self, id: _Optional[int] = ..., at: _Optional[_Union[_reply_pb2.Place, _Mapping]] = ..., end_ms: _Optional[int] = ...) -> None: ...

class AirdropLanded(_message.Message):
    __slots__ = ("crates",)
    CRATES_FIELD_NUMBER: _ClassVar[int]
    crates: _containers.RepeatedCompositeFieldContainer[AirdropCrate]
    def __init__(self, crates: _Optional[_Iterable[_Union[AirdropCrate, _Mapping]]] = ...) -> None: ...

class AirdropClaimed(_message.Message):
    __slots__ = ("crate",)
    CRATE_FIELD_NUMBER: _ClassVar[int]
    crate: int
    def __init__(self, crate: _Optional[int] = ...) -> None: ...

class GetAirdropRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetAirdropResponse(_message.Message):
    __slots__ = ("crates", "next_ms")
    CRATES_FIELD_NUMBER: _ClassVar[int]
    NEXT_MS_FIELD_NUMBER: _ClassVar[int]
    crates: _containers.RepeatedCompositeFieldContainer[AirdropCrate]
    next_ms: int
    def __init__(self, crates: _Optional[_Iterable[_Union[AirdropCrate, _Mapping]]] = ..., next_ms: _Optional[int] = ...) -> None: ...

class ClaimAirdropRequest(_message.Message):
    __slots__ = ("request_id", "session", "crate")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    CRATE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    crate: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., crate: _Optional[int] = ...) -> None: ...

class ClaimAirdropResponse(_message.Message):
    __slots__ = ("gives", "amount", "reply")
    GIVES_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    gives: str
    amount: int
    reply: _reply_pb2.Reply
    def __init__(self, gives: _Optional[str] = ..., amount: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
