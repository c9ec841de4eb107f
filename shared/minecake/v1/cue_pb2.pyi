from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import terrain_pb2 as _terrain_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BreakCues(_message.Message):
    __slots__ = ("space", "session", "x", "y", "z", "block", "pitch", "label", "accent")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    ACCENT_FIELD_NUMBER: _ClassVar[int]
    space: str
    session: _containers.RepeatedScalarFieldContainer[int]
    x: _containers.RepeatedScalarFieldContainer[int]
    y: _containers.RepeatedScalarFieldContainer[int]
    z: _containers.RepeatedScalarFieldContainer[int]
    block: _containers.RepeatedScalarFieldContainer[_terrain_pb2.Block]
    pitch: _containers.RepeatedScalarFieldContainer[float]
    label: _containers.RepeatedScalarFieldContainer[str]
    accent: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, space: _Optional[str] = ..., session: _Optional[_Iterable[int]] = ..., x: _Optional[_Iterable[int]] = ..., y: _Optional[_Iterable[int]] = ..., z: _Optional[_Iterable[int]] = ..., block: _Optional[_Iterable[_Union[_terrain_pb2.Block, str]]] = ..., pitch: _Optional[_Iterable[float]] = ..., label: _Optional[_Iterable[str]] = ..., accent: _Optional[_Iterable[int]] = ...) -> None: ...

class AccentStyle(_message.Message):
    __slots__ = ("number", "name", "sound", "particles")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SOUND_FIELD_NUMBER: _ClassVar[int]
    PARTICLES_FIELD_NUMBER: _ClassVar[int]
    number: int
    name: str
    sound: Sound
    particles: _containers.RepeatedCompositeFieldContainer[Particles]
    def __init__(self, number: _Optional[int] = ..., name: _Optional[str] = ..., sound: _Optional[_Union[Sound, _Mapping]] = ..., particles: _Optional[_Iterable[_Union[Particles, _Mapping]]] = ...) -> None: ...

class BreakStyle(_message.Message):
    __slots__ = ("block", "level", "sound", "volume", "particles", "label_scale", "label_ticks")
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SOUND_FIELD_NUMBER: _ClassVar[int]
    VOLUME_FIELD_NUMBER: _ClassVar[int]
    PARTICLES_FIELD_NUMBER: _ClassVar[int]
    LABEL_SCALE_FIELD_NUMBER: _ClassVar[int]
    LABEL_TICKS_FIELD_NUMBER: _ClassVar[int]
    block: _terrain_pb2.Block
    level: int
    sound: str
    volume: float
    particles: _containers.RepeatedCompositeFieldContainer[Particles]
    label_scale: float
    label_ticks: int
    def __init__(self, block: _Optional[_Union[_terrain_pb2.Block, str]] = ..., level: _Optional[int] = ..., sound: _Optional[str] = ..., volume: _Optional[float] = ..., particles: _Optional[_Iterable[_Union[Particles, _Mapping]]] = ..., label_scale: _Optional[float] = ..., label_ticks: _Optional[int] = ...) -> None: ...

class Particles(_message.Message):
    __slots__ = ("particle", "count", "colour", "shape")
    PARTICLE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    particle: str
    count: int
    colour: str
    shape: str
    def __init__(self, particle: _Optional[str] = ..., count: _Optional[int] = ..., colour: _Optional[str] = ..., shape: _Optional[str] = ...) -> None: ...

class Moment(_message.Message):
    __slots__ = ("kind", "level", "sessions", "flourishes")
    KIND_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    FLOURISHES_FIELD_NUMBER: _ClassVar[int]
    kind: str
    level: int
    sessions: _containers.RepeatedScalarFieldContainer[int]
    flourishes: _containers.RepeatedCompositeFieldContainer[Flourish]
    def __init__(self, kind: _Optional[str] = ..., level: _Optional[int] = ..., sessions: _Optional[_Iterable[int]] = ..., flourishes: _Optional[_Iterable[_Union[Flourish, _Mapping]]] = ...) -> None: ...

class Flourish(_message.Message):
    __slots__ = ("after_ticks", "at", "sound", "particles", "firework", "title", "action_bar", "chat")
    AFTER_TICKS_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    SOUND_FIELD_NUMBER: _ClassVar[int]
    PARTICLES_FIELD_NUMBER: _ClassVar[int]
    FIREWORK_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    ACTION_BAR_FIELD_NUMBER: _ClassVar[int]
    CHAT_FIELD_NUMBER: _ClassVar[int]
    after_ticks: int
    at: _reply_pb2.Place
    sound: Sound
    particles: Particles
    firework: Firework
    title: Title
    action_bar: str
    chat: str
    def __init__(self, after_ticks: _Optional[int] = ..., at: _Optional[_Union[_reply_pb2.Place, _Mapping]] = ..., sound: _Optional[_Union[Sound, _Mapping]] = ..., particles: _Optional[_Union[Particles, _Mapping]] = ..., firework: _Optional[_Union[Firework, _Mapping]] = ..., title: _Optional[_Union[Title, _Mapping]] = ..., action_bar: _Optional[str] = ..., chat: _Optional[str] = ...) -> None: ...

class Sound(_message.Message):
    __slots__ = ("id", "volume", "pitch")
    ID_FIELD_NUMBER: _ClassVar[int]
    VOLUME_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    id: str
    volume: float
    pitch: float
    def __init__(self, id: _Optional[str] = ..., volume: _Optional[float] = ..., pitch: _Optional[float] = ...) -> None: ...

class Firework(_message.Message):
    __slots__ = ("colour",)
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    colour: str
    def __init__(self, colour: _Optional[str] = ...) -> None: ...

class Title(_message.Message):
    __slots__ = ("title", "subtitle")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    SUBTITLE_FIELD_NUMBER: _ClassVar[int]
    title: str
    subtitle: str
    def __init__(self, title: _Optional[str] = ..., subtitle: _Optional[str] = ...) -> None: ...
