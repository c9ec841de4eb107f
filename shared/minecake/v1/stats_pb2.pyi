from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetStatsRequest(_message.Message):
    __slots__ = ("player",)
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: str
    def __init__(self, player: _Optional[str] = ...) -> None: ...

class GetStatsResponse(_message.Message):
    __slots__ = ("played_ms", "blocks", "finds")
    PLAYED_MS_FIELD_NUMBER: _ClassVar[int]
    BLOCKS_FIELD_NUMBER: _ClassVar[int]
    FINDS_FIELD_NUMBER: _ClassVar[int]
    played_ms: int
    blocks: int
    finds: _containers.RepeatedCompositeFieldContainer[Finds]
    def __init__(self, played_ms: _Optional[int] = ..., blocks: _Optional[int] = ..., finds: _Optional[_Iterable[_Union[Finds, _Mapping]]] = ...) -> None: ...

class Finds(_message.Message):
    __slots__ = ("item", "found", "expected")
    ITEM_FIELD_NUMBER: _ClassVar[int]
    FOUND_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_FIELD_NUMBER: _ClassVar[int]
    item: str
    found: int
    expected: float
    def __init__(self, item: _Optional[str] = ..., found: _Optional[int] = ..., expected: _Optional[float] = ...) -> None: ...
