from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetCratesRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class GetCratesResponse(_message.Message):
    __slots__ = ("crates",)
    CRATES_FIELD_NUMBER: _ClassVar[int]
    crates: _containers.RepeatedCompositeFieldContainer[Crate]
    def __init__(self, crates: _Optional[_Iterable[_Union[Crate, _Mapping]]] = ...) -> None: ...

class Crate(_message.Message):
    __slots__ = ("key", "keys", "required_rank", "rewards")
    KEY_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    REQUIRED_RANK_FIELD_NUMBER: _ClassVar[int]
    REWARDS_FIELD_NUMBER: _ClassVar[int]
    key: str
    keys: int
    required_rank: int
    rewards: _containers.RepeatedCompositeFieldContainer[CrateReward]
    def __init__(self, key: _Optional[str] = ..., keys: _Optional[int] = ..., required_rank: _Optional[int] = ..., rewards: _Optional[_Iterable[_Union[CrateReward, _Mapping]]] = ...) -> None: ...

class CrateReward(_message.Message):
    __slots__ = ("gives", "amount", "percent", "names")
    class NamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    GIVES_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    PERCENT_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    gives: str
    amount: int
    percent: float
    names: _containers.ScalarMap[str, str]
    def __init__(self, gives: _Optional[str] = ..., amount: _Optional[int] = ..., percent: _Optional[float] = ..., names: _Optional[_Mapping[str, str]] = ...) -> None: ...

class OpenCrateRequest(_message.Message):
    __slots__ = ("request_id", "session", "crate", "count")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    CRATE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    crate: str
    count: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., crate: _Optional[str] = ..., count: _Optional[int] = ...) -> None: ...

class OpenCrateResponse(_message.Message):
    __slots__ = ("won", "reply")
    class WonEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    WON_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    won: _containers.ScalarMap[str, str]
    reply: _reply_pb2.Reply
    def __init__(self, won: _Optional[_Mapping[str, str]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
