from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import terrain_pb2 as _terrain_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SellRequest(_message.Message):
    __slots__ = ("request_id", "session", "item", "count")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    item: str
    count: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., item: _Optional[str] = ..., count: _Optional[int] = ...) -> None: ...

class SellResponse(_message.Message):
    __slots__ = ("sales", "total", "balance", "reply")
    SALES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    sales: _containers.RepeatedCompositeFieldContainer[Sale]
    total: str
    balance: str
    reply: _reply_pb2.Reply
    def __init__(self, sales: _Optional[_Iterable[_Union[Sale, _Mapping]]] = ..., total: _Optional[str] = ..., balance: _Optional[str] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class Sale(_message.Message):
    __slots__ = ("item", "count", "unit_price")
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    UNIT_PRICE_FIELD_NUMBER: _ClassVar[int]
    item: str
    count: int
    unit_price: str
    def __init__(self, item: _Optional[str] = ..., count: _Optional[int] = ..., unit_price: _Optional[str] = ...) -> None: ...

class SetAutosellRequest(_message.Message):
    __slots__ = ("request_id", "session", "rarities", "keep")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    RARITIES_FIELD_NUMBER: _ClassVar[int]
    KEEP_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    rarities: _containers.RepeatedScalarFieldContainer[_terrain_pb2.Block]
    keep: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., rarities: _Optional[_Iterable[_Union[_terrain_pb2.Block, str]]] = ..., keep: _Optional[bool] = ...) -> None: ...

class SetAutosellResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class GetAutosellRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class GetAutosellResponse(_message.Message):
    __slots__ = ("rarities", "keep")
    RARITIES_FIELD_NUMBER: _ClassVar[int]
    KEEP_FIELD_NUMBER: _ClassVar[int]
    rarities: _containers.RepeatedScalarFieldContainer[_terrain_pb2.Block]
    keep: bool
    def __init__(self, rarities: _Optional[_Iterable[_Union[_terrain_pb2.Block, str]]] = ..., keep: _Optional[bool] = ...) -> None: ...
