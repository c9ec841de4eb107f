from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Spend(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SPEND_UNSPECIFIED: _ClassVar[Spend]
    SPEND_HALF: _ClassVar[Spend]
    SPEND_ALL: _ClassVar[Spend]
SPEND_UNSPECIFIED: Spend
SPEND_HALF: Spend
SPEND_ALL: Spend

class GetEnchantsRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class GetEnchantsResponse(_message.Message):
    __slots__ = ("enchants", "levels_used", "capacity", "books")
    ENCHANTS_FIELD_NUMBER: _ClassVar[int]
    LEVELS_USED_FIELD_NUMBER: _ClassVar[int]
    CAPACITY_FIELD_NUMBER: _ClassVar[int]
    BOOKS_FIELD_NUMBER: _ClassVar[int]
    enchants: _containers.RepeatedCompositeFieldContainer[Enchant]
    levels_used: int
    capacity: int
    books: int
    def __init__(self, enchants: _Optional[_Iterable[_Union[Enchant, _Mapping]]] = ..., levels_used: _Optional[int] = ..., capacity: _Optional[int] = ..., books: _Optional[int] = ...) -> None: ...

class Enchant(_message.Message):
    __slots__ = ("key", "level", "max_level", "on", "currency", "next_price")
    KEY_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    MAX_LEVEL_FIELD_NUMBER: _ClassVar[int]
    ON_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    NEXT_PRICE_FIELD_NUMBER: _ClassVar[int]
    key: str
    level: int
    max_level: int
    on: bool
    currency: str
    next_price: str
    def __init__(self, key: _Optional[str] = ..., level: _Optional[int] = ..., max_level: _Optional[int] = ..., on: _Optional[bool] = ..., currency: _Optional[str] = ..., next_price: _Optional[str] = ...) -> None: ...

class BuyEnchantRequest(_message.Message):
    __slots__ = ("request_id", "session", "enchant", "levels", "spend")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ENCHANT_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    SPEND_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    enchant: str
    levels: int
    spend: Spend
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., enchant: _Optional[str] = ..., levels: _Optional[int] = ..., spend: _Optional[_Union[Spend, str]] = ...) -> None: ...

class BuyEnchantResponse(_message.Message):
    __slots__ = ("level", "spent", "reply")
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SPENT_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    level: int
    spent: str
    reply: _reply_pb2.Reply
    def __init__(self, level: _Optional[int] = ..., spent: _Optional[str] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class SwitchEnchantRequest(_message.Message):
    __slots__ = ("request_id", "session", "enchant", "on")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ENCHANT_FIELD_NUMBER: _ClassVar[int]
    ON_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    enchant: str
    on: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., enchant: _Optional[str] = ..., on: _Optional[bool] = ...) -> None: ...

class SwitchEnchantResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class ApplyBookRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class ApplyBookResponse(_message.Message):
    __slots__ = ("books", "reply")
    BOOKS_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    books: int
    reply: _reply_pb2.Reply
    def __init__(self, books: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
