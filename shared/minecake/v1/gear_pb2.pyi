from minecake.v1 import enchant_pb2 as _enchant_pb2
from minecake.v1 import power_pb2 as _power_pb2
from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GearState(_message.Message):
    __slots__ = ("gear", "tier", "bound", "enchants", "awakenings", "candidates", "powers")
    GEAR_FIELD_NUMBER: _ClassVar[int]
    TIER_FIELD_NUMBER: _ClassVar[int]
    BOUND_FIELD_NUMBER: _ClassVar[int]
    ENCHANTS_FIELD_NUMBER: _ClassVar[int]
    AWAKENINGS_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    POWERS_FIELD_NUMBER: _ClassVar[int]
    gear: str
    tier: int
    bound: bool
    enchants: _containers.RepeatedCompositeFieldContainer[_enchant_pb2.Enchant]
    awakenings: _containers.RepeatedScalarFieldContainer[str]
    candidates: _containers.RepeatedScalarFieldContainer[str]
    powers: _containers.RepeatedCompositeFieldContainer[_power_pb2.Power]
    def __init__(self, gear: _Optional[str] = ..., tier: _Optional[int] = ..., bound: _Optional[bool] = ..., enchants: _Optional[_Iterable[_Union[_enchant_pb2.Enchant, _Mapping]]] = ..., awakenings: _Optional[_Iterable[str]] = ..., candidates: _Optional[_Iterable[str]] = ..., powers: _Optional[_Iterable[_Union[_power_pb2.Power, _Mapping]]] = ...) -> None: ...

class GetGearRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class GetGearResponse(_message.Message):
    __slots__ = ("gear",)
    GEAR_FIELD_NUMBER: _ClassVar[int]
    gear: _containers.RepeatedCompositeFieldContainer[GearState]
    def __init__(self, gear: _Optional[_Iterable[_Union[GearState, _Mapping]]] = ...) -> None: ...

class BuyGearRequest(_message.Message):
    __slots__ = ("request_id", "session", "gear", "confirmed")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gear: str
    confirmed: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gear: _Optional[str] = ..., confirmed: _Optional[bool] = ...) -> None: ...

class BuyGearResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class UpgradeGearRequest(_message.Message):
    __slots__ = ("request_id", "session", "gear")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gear: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gear: _Optional[str] = ...) -> None: ...

class UpgradeGearResponse(_message.Message):
    __slots__ = ("tier", "reply")
    TIER_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    tier: int
    reply: _reply_pb2.Reply
    def __init__(self, tier: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class BuyGearEnchantRequest(_message.Message):
    __slots__ = ("request_id", "session", "gear", "enchant", "levels", "spend")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    ENCHANT_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    SPEND_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gear: str
    enchant: str
    levels: int
    spend: _enchant_pb2.Spend
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gear: _Optional[str] = ..., enchant: _Optional[str] = ..., levels: _Optional[int] = ..., spend: _Optional[_Union[_enchant_pb2.Spend, str]] = ...) -> None: ...

class BuyGearEnchantResponse(_message.Message):
    __slots__ = ("level", "spent", "reply")
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SPENT_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    level: int
    spent: str
    reply: _reply_pb2.Reply
    def __init__(self, level: _Optional[int] = ..., spent: _Optional[str] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class SwitchGearEnchantRequest(_message.Message):
    __slots__ = ("request_id", "session", "gear", "enchant", "on")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    ENCHANT_FIELD_NUMBER: _ClassVar[int]
    ON_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gear: str
    enchant: str
    on: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gear: _Optional[str] = ..., enchant: _Optional[str] = ..., on: _Optional[bool] = ...) -> None: ...

class SwitchGearEnchantResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class DrawAwakeningRequest(_message.Message):
    __slots__ = ("request_id", "session", "gear")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gear: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gear: _Optional[str] = ...) -> None: ...

class DrawAwakeningResponse(_message.Message):
    __slots__ = ("candidates", "reply")
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    candidates: _containers.RepeatedScalarFieldContainer[str]
    reply: _reply_pb2.Reply
    def __init__(self, candidates: _Optional[_Iterable[str]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class ChooseAwakeningRequest(_message.Message):
    __slots__ = ("request_id", "session", "gear", "awakening")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    AWAKENING_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gear: str
    awakening: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gear: _Optional[str] = ..., awakening: _Optional[str] = ...) -> None: ...

class ChooseAwakeningResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class UnbindGearRequest(_message.Message):
    __slots__ = ("request_id", "session", "gear")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gear: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gear: _Optional[str] = ...) -> None: ...

class UnbindGearResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
