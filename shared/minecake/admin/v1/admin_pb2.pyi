from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class GiveRequest(_message.Message):
    __slots__ = ("request_id", "player", "asset", "amount", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ASSET_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    asset: str
    amount: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., asset: _Optional[str] = ..., amount: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class GiveResponse(_message.Message):
    __slots__ = ("name", "given", "balance")
    NAME_FIELD_NUMBER: _ClassVar[int]
    GIVEN_FIELD_NUMBER: _ClassVar[int]
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    name: str
    given: str
    balance: str
    def __init__(self, name: _Optional[str] = ..., given: _Optional[str] = ..., balance: _Optional[str] = ...) -> None: ...

class ShowPlayerRequest(_message.Message):
    __slots__ = ("player",)
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: str
    def __init__(self, player: _Optional[str] = ...) -> None: ...

class ShowPlayerResponse(_message.Message):
    __slots__ = ("uuid", "name", "rank", "rank_key", "level", "balances", "items", "counters", "autosell", "server", "space", "prestige", "ascension")
    class BalancesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class ItemsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class CountersEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    UUID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    RANK_KEY_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    BALANCES_FIELD_NUMBER: _ClassVar[int]
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    COUNTERS_FIELD_NUMBER: _ClassVar[int]
    AUTOSELL_FIELD_NUMBER: _ClassVar[int]
    SERVER_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    PRESTIGE_FIELD_NUMBER: _ClassVar[int]
    ASCENSION_FIELD_NUMBER: _ClassVar[int]
    uuid: str
    name: str
    rank: int
    rank_key: str
    level: int
    balances: _containers.ScalarMap[str, str]
    items: _containers.ScalarMap[str, int]
    counters: _containers.ScalarMap[str, int]
    autosell: _containers.RepeatedScalarFieldContainer[str]
    server: str
    space: str
    prestige: int
    ascension: int
    def __init__(self, uuid: _Optional[str] = ..., name: _Optional[str] = ..., rank: _Optional[int] = ..., rank_key: _Optional[str] = ..., level: _Optional[int] = ..., balances: _Optional[_Mapping[str, str]] = ..., items: _Optional[_Mapping[str, int]] = ..., counters: _Optional[_Mapping[str, int]] = ..., autosell: _Optional[_Iterable[str]] = ..., server: _Optional[str] = ..., space: _Optional[str] = ..., prestige: _Optional[int] = ..., ascension: _Optional[int] = ...) -> None: ...

class AuditRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AuditResponse(_message.Message):
    __slots__ = ("clean", "balances", "entries", "problems", "parked")
    CLEAN_FIELD_NUMBER: _ClassVar[int]
    BALANCES_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    PROBLEMS_FIELD_NUMBER: _ClassVar[int]
    PARKED_FIELD_NUMBER: _ClassVar[int]
    clean: bool
    balances: int
    entries: int
    problems: _containers.RepeatedScalarFieldContainer[str]
    parked: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, clean: _Optional[bool] = ..., balances: _Optional[int] = ..., entries: _Optional[int] = ..., problems: _Optional[_Iterable[str]] = ..., parked: _Optional[_Iterable[int]] = ...) -> None: ...

class ReplayParkedGainsRequest(_message.Message):
    __slots__ = ("request_id", "id")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ...) -> None: ...

class ReplayParkedGainsResponse(_message.Message):
    __slots__ = ("credits",)
    CREDITS_FIELD_NUMBER: _ClassVar[int]
    credits: int
    def __init__(self, credits: _Optional[int] = ...) -> None: ...

class DiscardParkedGainsRequest(_message.Message):
    __slots__ = ("request_id", "id")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ...) -> None: ...

class DiscardParkedGainsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ApplyConfigRequest(_message.Message):
    __slots__ = ("request_id", "files", "regenerate")
    class FilesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: bytes
        def __init__(self, key: _Optional[str] = ..., value: _Optional[bytes] = ...) -> None: ...
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    REGENERATE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    files: _containers.ScalarMap[str, bytes]
    regenerate: bool
    def __init__(self, request_id: _Optional[str] = ..., files: _Optional[_Mapping[str, bytes]] = ..., regenerate: _Optional[bool] = ...) -> None: ...

class ApplyConfigResponse(_message.Message):
    __slots__ = ("version", "regenerated", "awaiting_regeneration")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    REGENERATED_FIELD_NUMBER: _ClassVar[int]
    AWAITING_REGENERATION_FIELD_NUMBER: _ClassVar[int]
    version: int
    regenerated: _containers.RepeatedScalarFieldContainer[str]
    awaiting_regeneration: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, version: _Optional[int] = ..., regenerated: _Optional[_Iterable[str]] = ..., awaiting_regeneration: _Optional[_Iterable[str]] = ...) -> None: ...
