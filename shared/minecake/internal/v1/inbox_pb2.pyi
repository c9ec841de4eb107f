from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Harvest(_message.Message):
    __slots__ = ("at_ms", "values")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    values: _containers.ScalarMap[str, int]
    def __init__(self, at_ms: _Optional[int] = ..., values: _Optional[_Mapping[str, int]] = ...) -> None: ...

class CakeBaked(_message.Message):
    __slots__ = ("at_ms", "player_name")
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    player_name: str
    def __init__(self, at_ms: _Optional[int] = ..., player_name: _Optional[str] = ...) -> None: ...

class Crafted(_message.Message):
    __slots__ = ("at_ms", "player_name", "holder", "item", "count")
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    player_name: str
    holder: int
    item: str
    count: int
    def __init__(self, at_ms: _Optional[int] = ..., player_name: _Optional[str] = ..., holder: _Optional[int] = ..., item: _Optional[str] = ..., count: _Optional[int] = ...) -> None: ...

class Sold(_message.Message):
    __slots__ = ("at_ms", "holder", "counts", "total")
    class CountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    holder: int
    counts: _containers.ScalarMap[str, int]
    total: int
    def __init__(self, at_ms: _Optional[int] = ..., holder: _Optional[int] = ..., counts: _Optional[_Mapping[str, int]] = ..., total: _Optional[int] = ...) -> None: ...

class RankedUp(_message.Message):
    __slots__ = ("at_ms", "holder", "ranks")
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    holder: int
    ranks: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, at_ms: _Optional[int] = ..., holder: _Optional[int] = ..., ranks: _Optional[_Iterable[str]] = ...) -> None: ...

class Deeds(_message.Message):
    __slots__ = ("at_ms", "columns")
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    columns: _containers.RepeatedCompositeFieldContainer[DeedColumn]
    def __init__(self, at_ms: _Optional[int] = ..., columns: _Optional[_Iterable[_Union[DeedColumn, _Mapping]]] = ...) -> None: ...

class DeedColumn(_message.Message):
    __slots__ = ("kind", "of", "holders", "amounts")
    KIND_FIELD_NUMBER: _ClassVar[int]
    OF_FIELD_NUMBER: _ClassVar[int]
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    AMOUNTS_FIELD_NUMBER: _ClassVar[int]
    kind: str
    of: str
    holders: _containers.RepeatedScalarFieldContainer[int]
    amounts: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, kind: _Optional[str] = ..., of: _Optional[str] = ..., holders: _Optional[_Iterable[int]] = ..., amounts: _Optional[_Iterable[int]] = ...) -> None: ...

class LeadRaised(_message.Message):
    __slots__ = ("at_ms", "holder", "kind")
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    holder: int
    kind: str
    def __init__(self, at_ms: _Optional[int] = ..., holder: _Optional[int] = ..., kind: _Optional[str] = ...) -> None: ...

class OrderBlocked(_message.Message):
    __slots__ = ("at_ms", "source", "reference", "problem")
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    source: str
    reference: str
    problem: str
    def __init__(self, at_ms: _Optional[int] = ..., source: _Optional[str] = ..., reference: _Optional[str] = ..., problem: _Optional[str] = ...) -> None: ...

class BoostDue(_message.Message):
    __slots__ = ("gain", "multiplier", "minutes", "expires_ms")
    GAIN_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    MINUTES_FIELD_NUMBER: _ClassVar[int]
    EXPIRES_MS_FIELD_NUMBER: _ClassVar[int]
    gain: str
    multiplier: str
    minutes: int
    expires_ms: int
    def __init__(self, gain: _Optional[str] = ..., multiplier: _Optional[str] = ..., minutes: _Optional[int] = ..., expires_ms: _Optional[int] = ...) -> None: ...

class Milestone(_message.Message):
    __slots__ = ("kind", "at_ms", "holder", "player_name", "space", "number", "multiplier", "what", "gain")
    class WhatEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KIND_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    WHAT_FIELD_NUMBER: _ClassVar[int]
    GAIN_FIELD_NUMBER: _ClassVar[int]
    kind: str
    at_ms: int
    holder: int
    player_name: str
    space: str
    number: int
    multiplier: str
    what: _containers.ScalarMap[str, str]
    gain: str
    def __init__(self, kind: _Optional[str] = ..., at_ms: _Optional[int] = ..., holder: _Optional[int] = ..., player_name: _Optional[str] = ..., space: _Optional[str] = ..., number: _Optional[int] = ..., multiplier: _Optional[str] = ..., what: _Optional[_Mapping[str, str]] = ..., gain: _Optional[str] = ...) -> None: ...

class Announcement(_message.Message):
    __slots__ = ("milestone",)
    MILESTONE_FIELD_NUMBER: _ClassVar[int]
    milestone: Milestone
    def __init__(self, milestone: _Optional[_Union[Milestone, _Mapping]] = ...) -> None: ...
