from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Season(_message.Message):
    __slots__ = ("key", "currency", "start_ms", "end_ms", "shop_end_ms", "prices")
    class PricesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KEY_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    START_MS_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    SHOP_END_MS_FIELD_NUMBER: _ClassVar[int]
    PRICES_FIELD_NUMBER: _ClassVar[int]
    key: str
    currency: str
    start_ms: int
    end_ms: int
    shop_end_ms: int
    prices: _containers.ScalarMap[str, str]
    def __init__(self, key: _Optional[str] = ..., currency: _Optional[str] = ..., start_ms: _Optional[int] = ..., end_ms: _Optional[int] = ..., shop_end_ms: _Optional[int] = ..., prices: _Optional[_Mapping[str, str]] = ...) -> None: ...

class GetSeasonsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetSeasonsResponse(_message.Message):
    __slots__ = ("seasons",)
    SEASONS_FIELD_NUMBER: _ClassVar[int]
    seasons: _containers.RepeatedCompositeFieldContainer[Season]
    def __init__(self, seasons: _Optional[_Iterable[_Union[Season, _Mapping]]] = ...) -> None: ...

class BuyInSeasonRequest(_message.Message):
    __slots__ = ("request_id", "session", "season", "item", "count")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SEASON_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    season: str
    item: str
    count: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., season: _Optional[str] = ..., item: _Optional[str] = ..., count: _Optional[int] = ...) -> None: ...

class BuyInSeasonResponse(_message.Message):
    __slots__ = ("spent", "gear", "reply")
    SPENT_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    spent: str
    gear: str
    reply: _reply_pb2.Reply
    def __init__(self, spent: _Optional[str] = ..., gear: _Optional[str] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
