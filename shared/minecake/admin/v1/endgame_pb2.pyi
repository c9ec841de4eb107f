from minecake.admin.v1 import orders_pb2 as _orders_pb2
from minecake.admin.v1 import players_pb2 as _players_pb2
from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetEndgameRequest(_message.Message):
    __slots__ = ("seller", "before")
    SELLER_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    seller: str
    before: int
    def __init__(self, seller: _Optional[str] = ..., before: _Optional[int] = ...) -> None: ...

class GetEndgameResponse(_message.Message):
    __slots__ = ("systems", "boosts", "listings", "has_more", "uptake")
    class SystemsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: bool
        def __init__(self, key: _Optional[str] = ..., value: _Optional[bool] = ...) -> None: ...
    SYSTEMS_FIELD_NUMBER: _ClassVar[int]
    BOOSTS_FIELD_NUMBER: _ClassVar[int]
    LISTINGS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    UPTAKE_FIELD_NUMBER: _ClassVar[int]
    systems: _containers.ScalarMap[str, bool]
    boosts: _containers.RepeatedCompositeFieldContainer[_players_pb2.Factor]
    listings: _containers.RepeatedCompositeFieldContainer[ListingSummary]
    has_more: bool
    uptake: _containers.RepeatedCompositeFieldContainer[Uptake]
    def __init__(self, systems: _Optional[_Mapping[str, bool]] = ..., boosts: _Optional[_Iterable[_Union[_players_pb2.Factor, _Mapping]]] = ..., listings: _Optional[_Iterable[_Union[ListingSummary, _Mapping]]] = ..., has_more: _Optional[bool] = ..., uptake: _Optional[_Iterable[_Union[Uptake, _Mapping]]] = ...) -> None: ...

class ListingSummary(_message.Message):
    __slots__ = ("id", "uuid", "name", "item", "count", "currency", "price", "end_ms")
    ID_FIELD_NUMBER: _ClassVar[int]
    UUID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    id: int
    uuid: str
    name: str
    item: str
    count: int
    currency: str
    price: str
    end_ms: int
    def __init__(self, id: _Optional[int] = ..., uuid: _Optional[str] = ..., name: _Optional[str] = ..., item: _Optional[str] = ..., count: _Optional[int] = ..., currency: _Optional[str] = ..., price: _Optional[str] = ..., end_ms: _Optional[int] = ...) -> None: ...

class Uptake(_message.Message):
    __slots__ = ("kind", "key", "players", "mean_level")
    KIND_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    MEAN_LEVEL_FIELD_NUMBER: _ClassVar[int]
    kind: str
    key: str
    players: int
    mean_level: float
    def __init__(self, kind: _Optional[str] = ..., key: _Optional[str] = ..., players: _Optional[int] = ..., mean_level: _Optional[float] = ...) -> None: ...

class GrantRequest(_message.Message):
    __slots__ = ("source", "reference", "player", "asset", "amount", "note", "pending")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ASSET_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    source: str
    reference: str
    player: str
    asset: str
    amount: str
    note: str
    pending: bool
    def __init__(self, source: _Optional[str] = ..., reference: _Optional[str] = ..., player: _Optional[str] = ..., asset: _Optional[str] = ..., amount: _Optional[str] = ..., note: _Optional[str] = ..., pending: _Optional[bool] = ...) -> None: ...

class GrantResponse(_message.Message):
    __slots__ = ("is_repeat", "line")
    IS_REPEAT_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    is_repeat: bool
    line: _orders_pb2.OrderLine
    def __init__(self, is_repeat: _Optional[bool] = ..., line: _Optional[_Union[_orders_pb2.OrderLine, _Mapping]] = ...) -> None: ...

class SetEnchantRequest(_message.Message):
    __slots__ = ("request_id", "player", "enchant", "level", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ENCHANT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    enchant: str
    level: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., enchant: _Optional[str] = ..., level: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class SetEnchantResponse(_message.Message):
    __slots__ = ("name", "level")
    NAME_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    name: str
    level: int
    def __init__(self, name: _Optional[str] = ..., level: _Optional[int] = ...) -> None: ...

class RemoveListingRequest(_message.Message):
    __slots__ = ("request_id", "id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    note: str
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ..., note: _Optional[str] = ...) -> None: ...

class RemoveListingResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class StartBoostRequest(_message.Message):
    __slots__ = ("request_id", "gain", "multiplier", "minutes", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    GAIN_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    MINUTES_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    gain: str
    multiplier: str
    minutes: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., gain: _Optional[str] = ..., multiplier: _Optional[str] = ..., minutes: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class StartBoostResponse(_message.Message):
    __slots__ = ("end_ms",)
    END_MS_FIELD_NUMBER: _ClassVar[int]
    end_ms: int
    def __init__(self, end_ms: _Optional[int] = ...) -> None: ...

class StopBoostRequest(_message.Message):
    __slots__ = ("request_id", "gain", "note", "source")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    GAIN_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    gain: str
    note: str
    source: str
    def __init__(self, request_id: _Optional[str] = ..., gain: _Optional[str] = ..., note: _Optional[str] = ..., source: _Optional[str] = ...) -> None: ...

class StopBoostResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
