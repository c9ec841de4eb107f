from minecake.v1 import mining_pb2 as _mining_pb2
from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import terrain_pb2 as _terrain_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Way(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WAY_UNSPECIFIED: _ClassVar[Way]
    WAY_GUIDE: _ClassVar[Way]
WAY_UNSPECIFIED: Way
WAY_GUIDE: Way

class EnterWorldRequest(_message.Message):
    __slots__ = ("request_id", "session", "world", "way")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    WAY_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    world: str
    way: Way
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., world: _Optional[str] = ..., way: _Optional[_Union[Way, str]] = ...) -> None: ...

class EnterWorldResponse(_message.Message):
    __slots__ = ("space", "reply")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    space: _terrain_pb2.Space
    reply: _reply_pb2.Reply
    def __init__(self, space: _Optional[_Union[_terrain_pb2.Space, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class EnterHubRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class EnterHubResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class CatchUpRequest(_message.Message):
    __slots__ = ("session", "space")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    session: int
    space: _mining_pb2.SpaceEpoch
    def __init__(self, session: _Optional[int] = ..., space: _Optional[_Union[_mining_pb2.SpaceEpoch, _Mapping]] = ...) -> None: ...

class CatchUpResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class Positions(_message.Message):
    __slots__ = ("spaces", "session", "space", "x", "y", "z", "yaw", "pitch")
    SPACES_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    YAW_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    spaces: _containers.RepeatedCompositeFieldContainer[_mining_pb2.SpaceEpoch]
    session: _containers.RepeatedScalarFieldContainer[int]
    space: _containers.RepeatedScalarFieldContainer[int]
    x: _containers.RepeatedScalarFieldContainer[float]
    y: _containers.RepeatedScalarFieldContainer[float]
    z: _containers.RepeatedScalarFieldContainer[float]
    yaw: _containers.RepeatedScalarFieldContainer[float]
    pitch: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, spaces: _Optional[_Iterable[_Union[_mining_pb2.SpaceEpoch, _Mapping]]] = ..., session: _Optional[_Iterable[int]] = ..., space: _Optional[_Iterable[int]] = ..., x: _Optional[_Iterable[float]] = ..., y: _Optional[_Iterable[float]] = ..., z: _Optional[_Iterable[float]] = ..., yaw: _Optional[_Iterable[float]] = ..., pitch: _Optional[_Iterable[float]] = ...) -> None: ...
