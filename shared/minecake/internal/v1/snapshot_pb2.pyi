from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Snapshot(_message.Message):
    __slots__ = ("scope", "version", "modifiers", "presence", "format")
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    MODIFIERS_FIELD_NUMBER: _ClassVar[int]
    PRESENCE_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    scope: str
    version: int
    modifiers: _containers.RepeatedCompositeFieldContainer[Modifier]
    presence: Presence
    format: int
    def __init__(self, scope: _Optional[str] = ..., version: _Optional[int] = ..., modifiers: _Optional[_Iterable[_Union[Modifier, _Mapping]]] = ..., presence: _Optional[_Union[Presence, _Mapping]] = ..., format: _Optional[int] = ...) -> None: ...

class Presence(_message.Message):
    __slots__ = ("session", "holder", "name", "locale", "rank", "space", "autosell", "withheld", "perks", "world", "gang", "toll", "rank_key", "server", "joined_ms")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    AUTOSELL_FIELD_NUMBER: _ClassVar[int]
    WITHHELD_FIELD_NUMBER: _ClassVar[int]
    PERKS_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    TOLL_FIELD_NUMBER: _ClassVar[int]
    RANK_KEY_FIELD_NUMBER: _ClassVar[int]
    SERVER_FIELD_NUMBER: _ClassVar[int]
    JOINED_MS_FIELD_NUMBER: _ClassVar[int]
    session: int
    holder: int
    name: str
    locale: str
    rank: int
    space: str
    autosell: _containers.RepeatedScalarFieldContainer[str]
    withheld: _containers.RepeatedScalarFieldContainer[str]
    perks: str
    world: str
    gang: int
    toll: Toll
    rank_key: str
    server: str
    joined_ms: int
    def __init__(self, session: _Optional[int] = ..., holder: _Optional[int] = ..., name: _Optional[str] = ..., locale: _Optional[str] = ..., rank: _Optional[int] = ..., space: _Optional[str] = ..., autosell: _Optional[_Iterable[str]] = ..., withheld: _Optional[_Iterable[str]] = ..., perks: _Optional[str] = ..., world: _Optional[str] = ..., gang: _Optional[int] = ..., toll: _Optional[_Union[Toll, _Mapping]] = ..., rank_key: _Optional[str] = ..., server: _Optional[str] = ..., joined_ms: _Optional[int] = ...) -> None: ...

class Toll(_message.Message):
    __slots__ = ("owner", "tax", "gang")
    OWNER_FIELD_NUMBER: _ClassVar[int]
    TAX_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    owner: int
    tax: float
    gang: int
    def __init__(self, owner: _Optional[int] = ..., tax: _Optional[float] = ..., gang: _Optional[int] = ...) -> None: ...

class Modifier(_message.Message):
    __slots__ = ("stat", "value", "source", "start_ms", "end_ms")
    STAT_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    START_MS_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    stat: str
    value: str
    source: str
    start_ms: int
    end_ms: int
    def __init__(self, stat: _Optional[str] = ..., value: _Optional[str] = ..., source: _Optional[str] = ..., start_ms: _Optional[int] = ..., end_ms: _Optional[int] = ...) -> None: ...
