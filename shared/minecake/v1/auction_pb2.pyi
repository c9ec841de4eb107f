from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ListingOrder(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    LISTING_ORDER_UNSPECIFIED: _ClassVar[ListingOrder]
    LISTING_ORDER_CHEAPEST: _ClassVar[ListingOrder]
    LISTING_ORDER_DEAREST: _ClassVar[ListingOrder]
    LISTING_ORDER_ENDING: _ClassVar[ListingOrder]
LISTING_ORDER_UNSPECIFIED: ListingOrder
LISTING_ORDER_CHEAPEST: ListingOrder
LISTING_ORDER_DEAREST: ListingOrder
LISTING_ORDER_ENDING: ListingOrder

class Listing(_message.Message):
    __slots__ = ("id", "seller", "item", "count", "currency", "price", "end_ms")
    ID_FIELD_NUMBER: _ClassVar[int]
    SELLER_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    id: int
    seller: str
    item: str
    count: int
    currency: str
    price: str
    end_ms: int
    def __init__(self, id: _Optional[int] = ..., seller: _Optional[str] = ..., item: _Optional[str] = ..., count: _Optional[int] = ..., currency: _Optional[str] = ..., price: _Optional[str] = ..., end_ms: _Optional[int] = ...) -> None: ...

class SearchListingsRequest(_message.Message):
    __slots__ = ("session", "text", "own", "order", "page")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    OWN_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    session: int
    text: str
    own: bool
    order: ListingOrder
    page: int
    def __init__(self, session: _Optional[int] = ..., text: _Optional[str] = ..., own: _Optional[bool] = ..., order: _Optional[_Union[ListingOrder, str]] = ..., page: _Optional[int] = ...) -> None: ...

class SearchListingsResponse(_message.Message):
    __slots__ = ("listings", "has_more")
    LISTINGS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    listings: _containers.RepeatedCompositeFieldContainer[Listing]
    has_more: bool
    def __init__(self, listings: _Optional[_Iterable[_Union[Listing, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class CreateListingRequest(_message.Message):
    __slots__ = ("request_id", "session", "item", "count", "price", "currency")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    item: str
    count: int
    price: str
    currency: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., item: _Optional[str] = ..., count: _Optional[int] = ..., price: _Optional[str] = ..., currency: _Optional[str] = ...) -> None: ...

class CreateListingResponse(_message.Message):
    __slots__ = ("listing", "reply")
    LISTING_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    listing: Listing
    reply: _reply_pb2.Reply
    def __init__(self, listing: _Optional[_Union[Listing, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class BuyListingRequest(_message.Message):
    __slots__ = ("request_id", "session", "id")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    id: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., id: _Optional[int] = ...) -> None: ...

class BuyListingResponse(_message.Message):
    __slots__ = ("listing", "tax", "reply")
    LISTING_FIELD_NUMBER: _ClassVar[int]
    TAX_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    listing: Listing
    tax: str
    reply: _reply_pb2.Reply
    def __init__(self, listing: _Optional[_Union[Listing, _Mapping]] = ..., tax: _Optional[str] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class CancelListingRequest(_message.Message):
    __slots__ = ("request_id", "session", "id")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    id: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., id: _Optional[int] = ...) -> None: ...

class CancelListingResponse(_message.Message):
    __slots__ = ("listing", "reply")
    LISTING_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    listing: Listing
    reply: _reply_pb2.Reply
    def __init__(self, listing: _Optional[_Union[Listing, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class GetRecentSalesRequest(_message.Message):
    __slots__ = ("session", "item")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    session: int
    item: str
    def __init__(self, session: _Optional[int] = ..., item: _Optional[str] = ...) -> None: ...

class GetRecentSalesResponse(_message.Message):
    __slots__ = ("sales", "unit_prices")
    class UnitPricesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SALES_FIELD_NUMBER: _ClassVar[int]
    UNIT_PRICES_FIELD_NUMBER: _ClassVar[int]
    sales: _containers.RepeatedCompositeFieldContainer[RecentSale]
    unit_prices: _containers.ScalarMap[str, str]
    def __init__(self, sales: _Optional[_Iterable[_Union[RecentSale, _Mapping]]] = ..., unit_prices: _Optional[_Mapping[str, str]] = ...) -> None: ...

class RecentSale(_message.Message):
    __slots__ = ("time_ms", "count", "currency", "price")
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    time_ms: int
    count: int
    currency: str
    price: str
    def __init__(self, time_ms: _Optional[int] = ..., count: _Optional[int] = ..., currency: _Optional[str] = ..., price: _Optional[str] = ...) -> None: ...
