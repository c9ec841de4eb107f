from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetQuestsRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class GetQuestsResponse(_message.Message):
    __slots__ = ("quests",)
    QUESTS_FIELD_NUMBER: _ClassVar[int]
    quests: _containers.RepeatedCompositeFieldContainer[Quest]
    def __init__(self, quests: _Optional[_Iterable[_Union[Quest, _Mapping]]] = ...) -> None: ...

class Quest(_message.Message):
    __slots__ = ("period", "key", "text", "progress", "goal", "end_ms")
    PERIOD_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    period: str
    key: str
    text: str
    progress: int
    goal: int
    end_ms: int
    def __init__(self, period: _Optional[str] = ..., key: _Optional[str] = ..., text: _Optional[str] = ..., progress: _Optional[int] = ..., goal: _Optional[int] = ..., end_ms: _Optional[int] = ...) -> None: ...
