from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Edit(_message.Message):
    __slots__ = ("version", "spaces", "sections", "counts", "blocks")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    SPACES_FIELD_NUMBER: _ClassVar[int]
    SECTIONS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    BLOCKS_FIELD_NUMBER: _ClassVar[int]
    version: int
    spaces: _containers.RepeatedCompositeFieldContainer[EditedSpace]
    sections: bytes
    counts: bytes
    blocks: bytes
    def __init__(self, version: _Optional[int] = ..., spaces: _Optional[_Iterable[_Union[EditedSpace, _Mapping]]] = ..., sections: _Optional[bytes] = ..., counts: _Optional[bytes] = ..., blocks: _Optional[bytes] = ...) -> None: ...

class EditVersion(_message.Message):
    __slots__ = ("version",)
    VERSION_FIELD_NUMBER: _ClassVar[int]
    version: int
    def __init__(self, version: _Optional[int] = ...) -> None: ...

class EditedSpace(_message.Message):
    __slots__ = ("id", "epoch", "section_count")
    ID_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    SECTION_COUNT_FIELD_NUMBER: _ClassVar[int]
    id: str
    epoch: int
    section_count: int
    def __init__(self, id: _Optional[str] = ..., epoch: _Optional[int] = ..., section_count: _Optional[int] = ...) -> None: ...
