from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetPodiumRequest(_message.Message):
    __slots__ = ("period", "list", "gangs")
    PERIOD_FIELD_NUMBER: _ClassVar[int]
    LIST_FIELD_NUMBER: _ClassVar[int]
    GANGS_FIELD_NUMBER: _ClassVar[int]
    period: str
    list: str
    gangs: bool
    def __init__(self, period: _Optional[str] = ..., list: _Optional[str] = ..., gangs: _Optional[bool] = ...) -> None: ...

class GetPodiumResponse(_message.Message):
    __slots__ = ("places", "end_ms", "winners")
    PLACES_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    places: _containers.RepeatedCompositeFieldContainer[PodiumPlace]
    end_ms: int
    winners: _containers.RepeatedCompositeFieldContainer[PodiumPlace]
    def __init__(self, places: _Optional[_Iterable[_Union[PodiumPlace, _Mapping]]] = ..., end_ms: _Optional[int] = ..., winners: _Optional[_Iterable[_Union[PodiumPlace, _Mapping]]] = ...) -> None: ...

class PodiumPlace(_message.Message):
    __slots__ = ("place", "name", "score", "first_day")
    PLACE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    FIRST_DAY_FIELD_NUMBER: _ClassVar[int]
    place: int
    name: str
    score: str
    first_day: str
    def __init__(self, place: _Optional[int] = ..., name: _Optional[str] = ..., score: _Optional[str] = ..., first_day: _Optional[str] = ...) -> None: ...
