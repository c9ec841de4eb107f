from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Block(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BLOCK_UNSPECIFIED: _ClassVar[Block]
    BLOCK_MASS: _ClassVar[Block]
    BLOCK_COMMON: _ClassVar[Block]
    BLOCK_RARE: _ClassVar[Block]
    BLOCK_EPIC: _ClassVar[Block]
    BLOCK_LEGENDARY: _ClassVar[Block]
    BLOCK_DIABETIC: _ClassVar[Block]
    BLOCK_FLOOR: _ClassVar[Block]

class View(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VIEW_UNSPECIFIED: _ClassVar[View]
    VIEW_PLAYER: _ClassVar[View]
BLOCK_UNSPECIFIED: Block
BLOCK_MASS: Block
BLOCK_COMMON: Block
BLOCK_RARE: Block
BLOCK_EPIC: Block
BLOCK_LEGENDARY: Block
BLOCK_DIABETIC: Block
BLOCK_FLOOR: Block
VIEW_UNSPECIFIED: View
VIEW_PLAYER: View

class Space(_message.Message):
    __slots__ = ("id", "epoch", "radius", "min_y", "max_y", "surface_y", "palette", "environment", "world")
    ID_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    MIN_Y_FIELD_NUMBER: _ClassVar[int]
    MAX_Y_FIELD_NUMBER: _ClassVar[int]
    SURFACE_Y_FIELD_NUMBER: _ClassVar[int]
    PALETTE_FIELD_NUMBER: _ClassVar[int]
    ENVIRONMENT_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    id: str
    epoch: int
    radius: int
    min_y: int
    max_y: int
    surface_y: int
    palette: _containers.RepeatedCompositeFieldContainer[_reply_pb2.Look]
    environment: str
    world: str
    def __init__(self, id: _Optional[str] = ..., epoch: _Optional[int] = ..., radius: _Optional[int] = ..., min_y: _Optional[int] = ..., max_y: _Optional[int] = ..., surface_y: _Optional[int] = ..., palette: _Optional[_Iterable[_Union[_reply_pb2.Look, _Mapping]]] = ..., environment: _Optional[str] = ..., world: _Optional[str] = ...) -> None: ...

class ChunkPosition(_message.Message):
    __slots__ = ("x", "z")
    X_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    x: int
    z: int
    def __init__(self, x: _Optional[int] = ..., z: _Optional[int] = ...) -> None: ...

class ReadChunksRequest(_message.Message):
    __slots__ = ("space", "chunks", "view", "compact")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    CHUNKS_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    COMPACT_FIELD_NUMBER: _ClassVar[int]
    space: str
    chunks: _containers.RepeatedCompositeFieldContainer[WantedChunk]
    view: View
    compact: bool
    def __init__(self, space: _Optional[str] = ..., chunks: _Optional[_Iterable[_Union[WantedChunk, _Mapping]]] = ..., view: _Optional[_Union[View, str]] = ..., compact: _Optional[bool] = ...) -> None: ...

class WantedChunk(_message.Message):
    __slots__ = ("x", "z", "known_epoch", "known_version", "min_y", "max_y")
    X_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    KNOWN_EPOCH_FIELD_NUMBER: _ClassVar[int]
    KNOWN_VERSION_FIELD_NUMBER: _ClassVar[int]
    MIN_Y_FIELD_NUMBER: _ClassVar[int]
    MAX_Y_FIELD_NUMBER: _ClassVar[int]
    x: int
    z: int
    known_epoch: int
    known_version: int
    min_y: int
    max_y: int
    def __init__(self, x: _Optional[int] = ..., z: _Optional[int] = ..., known_epoch: _Optional[int] = ..., known_version: _Optional[int] = ..., min_y: _Optional[int] = ..., max_y: _Optional[int] = ...) -> None: ...

class ReadChunksResponse(_message.Message):
    __slots__ = ("space", "chunks")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    CHUNKS_FIELD_NUMBER: _ClassVar[int]
    space: Space
    chunks: _containers.RepeatedCompositeFieldContainer[Chunk]
    def __init__(self, space: _Optional[_Union[Space, _Mapping]] = ..., chunks: _Optional[_Iterable[_Union[Chunk, _Mapping]]] = ...) -> None: ...

class Chunk(_message.Message):
    __slots__ = ("x", "z", "version", "unchanged", "sections")
    X_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    SECTIONS_FIELD_NUMBER: _ClassVar[int]
    x: int
    z: int
    version: int
    unchanged: bool
    sections: _containers.RepeatedCompositeFieldContainer[Section]
    def __init__(self, x: _Optional[int] = ..., z: _Optional[int] = ..., version: _Optional[int] = ..., unchanged: _Optional[bool] = ..., sections: _Optional[_Iterable[_Union[Section, _Mapping]]] = ...) -> None: ...

class Section(_message.Message):
    __slots__ = ("y", "blocks", "fill", "hidden", "common", "others")
    Y_FIELD_NUMBER: _ClassVar[int]
    BLOCKS_FIELD_NUMBER: _ClassVar[int]
    FILL_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    COMMON_FIELD_NUMBER: _ClassVar[int]
    OTHERS_FIELD_NUMBER: _ClassVar[int]
    y: int
    blocks: bytes
    fill: Block
    hidden: bool
    common: bytes
    others: bytes
    def __init__(self, y: _Optional[int] = ..., blocks: _Optional[bytes] = ..., fill: _Optional[_Union[Block, str]] = ..., hidden: _Optional[bool] = ..., common: _Optional[bytes] = ..., others: _Optional[bytes] = ...) -> None: ...

class BlockChanges(_message.Message):
    __slots__ = ("space", "epoch", "version", "section_x", "section_y", "section_z", "counts", "blocks")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    SECTION_X_FIELD_NUMBER: _ClassVar[int]
    SECTION_Y_FIELD_NUMBER: _ClassVar[int]
    SECTION_Z_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    BLOCKS_FIELD_NUMBER: _ClassVar[int]
    space: str
    epoch: int
    version: int
    section_x: _containers.RepeatedScalarFieldContainer[int]
    section_y: _containers.RepeatedScalarFieldContainer[int]
    section_z: _containers.RepeatedScalarFieldContainer[int]
    counts: _containers.RepeatedScalarFieldContainer[int]
    blocks: bytes
    def __init__(self, space: _Optional[str] = ..., epoch: _Optional[int] = ..., version: _Optional[int] = ..., section_x: _Optional[_Iterable[int]] = ..., section_y: _Optional[_Iterable[int]] = ..., section_z: _Optional[_Iterable[int]] = ..., counts: _Optional[_Iterable[int]] = ..., blocks: _Optional[bytes] = ...) -> None: ...
