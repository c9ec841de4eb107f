from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetEngagementRequest(_message.Message):
    __slots__ = ("days",)
    DAYS_FIELD_NUMBER: _ClassVar[int]
    days: int
    def __init__(self, days: _Optional[int] = ...) -> None: ...

class GetEngagementResponse(_message.Message):
    __slots__ = ("time_zone", "days", "returns", "newcomers", "ranks", "tutorial")
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    DAYS_FIELD_NUMBER: _ClassVar[int]
    RETURNS_FIELD_NUMBER: _ClassVar[int]
    NEWCOMERS_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    TUTORIAL_FIELD_NUMBER: _ClassVar[int]
    time_zone: str
    days: _containers.RepeatedCompositeFieldContainer[PlayDay]
    returns: _containers.RepeatedCompositeFieldContainer[Return]
    newcomers: int
    ranks: _containers.RepeatedCompositeFieldContainer[RankReached]
    tutorial: TutorialFunnel
    def __init__(self, time_zone: _Optional[str] = ..., days: _Optional[_Iterable[_Union[PlayDay, _Mapping]]] = ..., returns: _Optional[_Iterable[_Union[Return, _Mapping]]] = ..., newcomers: _Optional[int] = ..., ranks: _Optional[_Iterable[_Union[RankReached, _Mapping]]] = ..., tutorial: _Optional[_Union[TutorialFunnel, _Mapping]] = ...) -> None: ...

class PlayDay(_message.Message):
    __slots__ = ("day", "players", "played_ms", "newcomers", "returns")
    DAY_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PLAYED_MS_FIELD_NUMBER: _ClassVar[int]
    NEWCOMERS_FIELD_NUMBER: _ClassVar[int]
    RETURNS_FIELD_NUMBER: _ClassVar[int]
    day: str
    players: int
    played_ms: int
    newcomers: int
    returns: _containers.RepeatedCompositeFieldContainer[Return]
    def __init__(self, day: _Optional[str] = ..., players: _Optional[int] = ..., played_ms: _Optional[int] = ..., newcomers: _Optional[int] = ..., returns: _Optional[_Iterable[_Union[Return, _Mapping]]] = ...) -> None: ...

class Return(_message.Message):
    __slots__ = ("after_days", "players", "out_of")
    AFTER_DAYS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    OUT_OF_FIELD_NUMBER: _ClassVar[int]
    after_days: int
    players: int
    out_of: int
    def __init__(self, after_days: _Optional[int] = ..., players: _Optional[int] = ..., out_of: _Optional[int] = ...) -> None: ...

class RankReached(_message.Message):
    __slots__ = ("key", "players", "hours", "forecast_hours")
    KEY_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    HOURS_FIELD_NUMBER: _ClassVar[int]
    FORECAST_HOURS_FIELD_NUMBER: _ClassVar[int]
    key: str
    players: int
    hours: float
    forecast_hours: float
    def __init__(self, key: _Optional[str] = ..., players: _Optional[int] = ..., hours: _Optional[float] = ..., forecast_hours: _Optional[float] = ...) -> None: ...

class TutorialFunnel(_message.Message):
    __slots__ = ("started", "skipped", "steps")
    STARTED_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    started: int
    skipped: int
    steps: _containers.RepeatedCompositeFieldContainer[TutorialStep]
    def __init__(self, started: _Optional[int] = ..., skipped: _Optional[int] = ..., steps: _Optional[_Iterable[_Union[TutorialStep, _Mapping]]] = ...) -> None: ...

class TutorialStep(_message.Message):
    __slots__ = ("key", "texts", "players")
    class TextsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KEY_FIELD_NUMBER: _ClassVar[int]
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    key: str
    texts: _containers.ScalarMap[str, str]
    players: int
    def __init__(self, key: _Optional[str] = ..., texts: _Optional[_Mapping[str, str]] = ..., players: _Optional[int] = ...) -> None: ...
