from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import terrain_pb2 as _terrain_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BreakCues(_message.Message):
    __slots__ = ("space", "session", "x", "y", "z", "block", "pitch", "label")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    space: str
    session: _containers.RepeatedScalarFieldContainer[int]
    x: _containers.RepeatedScalarFieldContainer[int]
    y: _containers.RepeatedScalarFieldContainer[int]
    z: _containers.RepeatedScalarFieldContainer[int]
    block: _containers.RepeatedScalarFieldContainer[_terrain_pb2.Block]
    pitch: _containers.RepeatedScalarFieldContainer[float]
    label: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, space: _Optional[str] = ..., session: _Optional[_Iterable[int]] = ..., x: _Optional[_Iterable[int]] = ..., y: _Optional[_Iterable[int]] = ..., z: _Optional[_Iterable[int]] = ..., block: _Optional[_Iterable[_Union[_terrain_pb2.Block, str]]] = ..., pitch: _Optional[_Iterable[float]] = ..., label: _Optional[_Iterable[str]] = ...) -> None: ...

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

class Announcement(_message.Message):
    __slots__ = ("replies",)
    class RepliesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _reply_pb2.Reply
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
    REPLIES_FIELD_NUMBER: _ClassVar[int]
    replies: _containers.MessageMap[str, _reply_pb2.Reply]
    def __init__(self, replies: _Optional[_Mapping[str, _reply_pb2.Reply]] = ...) -> None: ...
