from minecake.v1 import refusal_pb2 as _refusal_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SwingBatch(_message.Message):
    __slots__ = ("sequence", "time_ms", "spaces", "session", "space", "x", "y", "z", "eye_x", "eye_y", "eye_z", "yaw", "pitch")
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    SPACES_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    EYE_X_FIELD_NUMBER: _ClassVar[int]
    EYE_Y_FIELD_NUMBER: _ClassVar[int]
    EYE_Z_FIELD_NUMBER: _ClassVar[int]
    YAW_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    sequence: int
    time_ms: int
    spaces: _containers.RepeatedCompositeFieldContainer[SpaceEpoch]
    session: _containers.RepeatedScalarFieldContainer[int]
    space: _containers.RepeatedScalarFieldContainer[int]
    x: _containers.RepeatedScalarFieldContainer[int]
    y: _containers.RepeatedScalarFieldContainer[int]
    z: _containers.RepeatedScalarFieldContainer[int]
    eye_x: _containers.RepeatedScalarFieldContainer[float]
    eye_y: _containers.RepeatedScalarFieldContainer[float]
    eye_z: _containers.RepeatedScalarFieldContainer[float]
    yaw: _containers.RepeatedScalarFieldContainer[float]
    pitch: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, sequence: _Optional[int] = ..., time_ms: _Optional[int] = ..., spaces: _Optional[_Iterable[_Union[SpaceEpoch, _Mapping]]] = ..., session: _Optional[_Iterable[int]] = ..., space: _Optional[_Iterable[int]] = ..., x: _Optional[_Iterable[int]] = ..., y: _Optional[_Iterable[int]] = ..., z: _Optional[_Iterable[int]] = ..., eye_x: _Optional[_Iterable[float]] = ..., eye_y: _Optional[_Iterable[float]] = ..., eye_z: _Optional[_Iterable[float]] = ..., yaw: _Optional[_Iterable[float]] = ..., pitch: _Optional[_Iterable[float]] = ...) -> None: ...

class SpaceEpoch(_message.Message):
    __slots__ = ("id", "epoch")
    ID_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    id: str
    epoch: int
    def __init__(self, id: _Optional[str] = ..., epoch: _Optional[int] = ...) -> None: ...

class SwingResults(_message.Message):
    __slots__ = ("sequence", "broken", "xp", "loot", "refused", "taxes")
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    BROKEN_FIELD_NUMBER: _ClassVar[int]
    XP_FIELD_NUMBER: _ClassVar[int]
    LOOT_FIELD_NUMBER: _ClassVar[int]
    REFUSED_FIELD_NUMBER: _ClassVar[int]
    TAXES_FIELD_NUMBER: _ClassVar[int]
    sequence: int
    broken: _containers.RepeatedScalarFieldContainer[int]
    xp: _containers.RepeatedScalarFieldContainer[int]
    loot: _containers.RepeatedCompositeFieldContainer[Loot]
    refused: _containers.RepeatedCompositeFieldContainer[RefusedSwings]
    taxes: _containers.RepeatedCompositeFieldContainer[Tax]
    def __init__(self, sequence: _Optional[int] = ..., broken: _Optional[_Iterable[int]] = ..., xp: _Optional[_Iterable[int]] = ..., loot: _Optional[_Iterable[_Union[Loot, _Mapping]]] = ..., refused: _Optional[_Iterable[_Union[RefusedSwings, _Mapping]]] = ..., taxes: _Optional[_Iterable[_Union[Tax, _Mapping]]] = ...) -> None: ...

class Tax(_message.Message):
    __slots__ = ("payee", "swings", "amounts")
    PAYEE_FIELD_NUMBER: _ClassVar[int]
    SWINGS_FIELD_NUMBER: _ClassVar[int]
    AMOUNTS_FIELD_NUMBER: _ClassVar[int]
    payee: str
    swings: _containers.RepeatedScalarFieldContainer[int]
    amounts: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, payee: _Optional[str] = ..., swings: _Optional[_Iterable[int]] = ..., amounts: _Optional[_Iterable[int]] = ...) -> None: ...

class Loot(_message.Message):
    __slots__ = ("item", "currency", "swings", "amounts", "sold_for")
    ITEM_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    SWINGS_FIELD_NUMBER: _ClassVar[int]
    AMOUNTS_FIELD_NUMBER: _ClassVar[int]
    SOLD_FOR_FIELD_NUMBER: _ClassVar[int]
    item: str
    currency: str
    swings: _containers.RepeatedScalarFieldContainer[int]
    amounts: _containers.RepeatedScalarFieldContainer[int]
    sold_for: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, item: _Optional[str] = ..., currency: _Optional[str] = ..., swings: _Optional[_Iterable[int]] = ..., amounts: _Optional[_Iterable[int]] = ..., sold_for: _Optional[_Iterable[int]] = ...) -> None: ...

class RefusedSwings(_message.Message):
    __slots__ = ("refusal", "swings")
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    SWINGS_FIELD_NUMBER: _ClassVar[int]
    refusal: _refusal_pb2.Refusal
    swings: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, refusal: _Optional[_Union[_refusal_pb2.Refusal, _Mapping]] = ..., swings: _Optional[_Iterable[int]] = ...) -> None: ...

class BatchFailure(_message.Message):
    __slots__ = ("sequence", "refusal")
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    sequence: int
    refusal: _refusal_pb2.Refusal
    def __init__(self, sequence: _Optional[int] = ..., refusal: _Optional[_Union[_refusal_pb2.Refusal, _Mapping]] = ...) -> None: ...
