from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetCalendarRequest(_message.Message):
    __slots__ = ("days",)
    DAYS_FIELD_NUMBER: _ClassVar[int]
    days: int
    def __init__(self, days: _Optional[int] = ...) -> None: ...

class GetCalendarResponse(_message.Message):
    __slots__ = ("time_zone", "entries", "occurrences")
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    OCCURRENCES_FIELD_NUMBER: _ClassVar[int]
    time_zone: str
    entries: _containers.RepeatedCompositeFieldContainer[CalendarEntry]
    occurrences: _containers.RepeatedCompositeFieldContainer[Occurrence]
    def __init__(self, time_zone: _Optional[str] = ..., entries: _Optional[_Iterable[_Union[CalendarEntry, _Mapping]]] = ..., occurrences: _Optional[_Iterable[_Union[Occurrence, _Mapping]]] = ...) -> None: ...

class CalendarEntry(_message.Message):
    __slots__ = ("id", "key", "kind", "texts", "recurrence", "next_ms", "next_local", "last_ms", "last_local", "last_outcome")
    class TextsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class RecurrenceEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    RECURRENCE_FIELD_NUMBER: _ClassVar[int]
    NEXT_MS_FIELD_NUMBER: _ClassVar[int]
    NEXT_LOCAL_FIELD_NUMBER: _ClassVar[int]
    LAST_MS_FIELD_NUMBER: _ClassVar[int]
    LAST_LOCAL_FIELD_NUMBER: _ClassVar[int]
    LAST_OUTCOME_FIELD_NUMBER: _ClassVar[int]
    id: int
    key: str
    kind: str
    texts: _containers.ScalarMap[str, str]
    recurrence: _containers.ScalarMap[str, str]
    next_ms: int
    next_local: str
    last_ms: int
    last_local: str
    last_outcome: str
    def __init__(self, id: _Optional[int] = ..., key: _Optional[str] = ..., kind: _Optional[str] = ..., texts: _Optional[_Mapping[str, str]] = ..., recurrence: _Optional[_Mapping[str, str]] = ..., next_ms: _Optional[int] = ..., next_local: _Optional[str] = ..., last_ms: _Optional[int] = ..., last_local: _Optional[str] = ..., last_outcome: _Optional[str] = ...) -> None: ...

class Occurrence(_message.Message):
    __slots__ = ("kind", "texts", "start_ms", "end_ms", "start_local", "end_local")
    class TextsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KIND_FIELD_NUMBER: _ClassVar[int]
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    START_MS_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    START_LOCAL_FIELD_NUMBER: _ClassVar[int]
    END_LOCAL_FIELD_NUMBER: _ClassVar[int]
    kind: str
    texts: _containers.ScalarMap[str, str]
    start_ms: int
    end_ms: int
    start_local: str
    end_local: str
    def __init__(self, kind: _Optional[str] = ..., texts: _Optional[_Mapping[str, str]] = ..., start_ms: _Optional[int] = ..., end_ms: _Optional[int] = ..., start_local: _Optional[str] = ..., end_local: _Optional[str] = ...) -> None: ...

class PlanEntryRequest(_message.Message):
    __slots__ = ("request_id", "kind", "at", "every", "until", "world", "gain", "multiplier", "minutes", "text", "english_text", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    EVERY_FIELD_NUMBER: _ClassVar[int]
    UNTIL_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    GAIN_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    MINUTES_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ENGLISH_TEXT_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    kind: str
    at: str
    every: str
    until: str
    world: str
    gain: str
    multiplier: str
    minutes: str
    text: str
    english_text: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., kind: _Optional[str] = ..., at: _Optional[str] = ..., every: _Optional[str] = ..., until: _Optional[str] = ..., world: _Optional[str] = ..., gain: _Optional[str] = ..., multiplier: _Optional[str] = ..., minutes: _Optional[str] = ..., text: _Optional[str] = ..., english_text: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class PlanEntryResponse(_message.Message):
    __slots__ = ("entry", "time_zone")
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    entry: CalendarEntry
    time_zone: str
    def __init__(self, entry: _Optional[_Union[CalendarEntry, _Mapping]] = ..., time_zone: _Optional[str] = ...) -> None: ...

class CancelEntryRequest(_message.Message):
    __slots__ = ("request_id", "id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    note: str
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ..., note: _Optional[str] = ...) -> None: ...

class CancelEntryResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
