from minecake.admin.v1 import moderation_pb2 as _moderation_pb2
from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SearchPlayersRequest(_message.Message):
    __slots__ = ("query", "page")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    query: str
    page: int
    def __init__(self, query: _Optional[str] = ..., page: _Optional[int] = ...) -> None: ...

class SearchPlayersResponse(_message.Message):
    __slots__ = ("players", "has_more")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedCompositeFieldContainer[PlayerSummary]
    has_more: bool
    def __init__(self, players: _Optional[_Iterable[_Union[PlayerSummary, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class PlayerSummary(_message.Message):
    __slots__ = ("uuid", "name", "rank", "cookies", "frozen", "server", "space", "last_joined_ms", "first_joined_ms", "has_namesake", "needs_uuid", "banned")
    UUID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    COOKIES_FIELD_NUMBER: _ClassVar[int]
    FROZEN_FIELD_NUMBER: _ClassVar[int]
    SERVER_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    LAST_JOINED_MS_FIELD_NUMBER: _ClassVar[int]
    FIRST_JOINED_MS_FIELD_NUMBER: _ClassVar[int]
    HAS_NAMESAKE_FIELD_NUMBER: _ClassVar[int]
    NEEDS_UUID_FIELD_NUMBER: _ClassVar[int]
    BANNED_FIELD_NUMBER: _ClassVar[int]
    uuid: str
    name: str
    rank: int
    cookies: str
    frozen: bool
    server: str
    space: str
    last_joined_ms: int
    first_joined_ms: int
    has_namesake: bool
    needs_uuid: bool
    banned: bool
    def __init__(self, uuid: _Optional[str] = ..., name: _Optional[str] = ..., rank: _Optional[int] = ..., cookies: _Optional[str] = ..., frozen: _Optional[bool] = ..., server: _Optional[str] = ..., space: _Optional[str] = ..., last_joined_ms: _Optional[int] = ..., first_joined_ms: _Optional[int] = ..., has_namesake: _Optional[bool] = ..., needs_uuid: _Optional[bool] = ..., banned: _Optional[bool] = ...) -> None: ...

class ShowPlayerRequest(_message.Message):
    __slots__ = ("player",)
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: str
    def __init__(self, player: _Optional[str] = ...) -> None: ...

class ShowPlayerResponse(_message.Message):
    __slots__ = ("uuid", "name", "rank", "rank_key", "level", "balances", "items", "counters", "autosell", "server", "space", "prestige", "ascension", "frozen", "pickaxe", "multipliers", "places", "perks", "gang", "gear", "french_gear", "implausible_swings", "ban", "debts", "grades", "played_ms")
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
    class PerksEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class GearEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class FrenchGearEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class DebtsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class GradesEntry(_message.Message):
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
    FROZEN_FIELD_NUMBER: _ClassVar[int]
    PICKAXE_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIERS_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    PERKS_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    FRENCH_GEAR_FIELD_NUMBER: _ClassVar[int]
    IMPLAUSIBLE_SWINGS_FIELD_NUMBER: _ClassVar[int]
    BAN_FIELD_NUMBER: _ClassVar[int]
    DEBTS_FIELD_NUMBER: _ClassVar[int]
    GRADES_FIELD_NUMBER: _ClassVar[int]
    PLAYED_MS_FIELD_NUMBER: _ClassVar[int]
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
    frozen: bool
    pickaxe: PickaxeStats
    multipliers: _containers.RepeatedCompositeFieldContainer[Factor]
    places: _containers.RepeatedCompositeFieldContainer[LastPlace]
    perks: _containers.ScalarMap[str, int]
    gang: str
    gear: _containers.ScalarMap[str, str]
    french_gear: _containers.ScalarMap[str, str]
    implausible_swings: _containers.RepeatedCompositeFieldContainer[ImplausibleSwings]
    ban: _moderation_pb2.Ban
    debts: _containers.ScalarMap[str, str]
    grades: _containers.ScalarMap[str, int]
    played_ms: int
    def __init__(self, uuid: _Optional[str] = ..., name: _Optional[str] = ..., rank: _Optional[int] = ..., rank_key: _Optional[str] = ..., level: _Optional[int] = ..., balances: _Optional[_Mapping[str, str]] = ..., items: _Optional[_Mapping[str, int]] = ..., counters: _Optional[_Mapping[str, int]] = ..., autosell: _Optional[_Iterable[str]] = ..., server: _Optional[str] = ..., space: _Optional[str] = ..., prestige: _Optional[int] = ..., ascension: _Optional[int] = ..., frozen: _Optional[bool] = ..., pickaxe: _Optional[_Union[PickaxeStats, _Mapping]] = ..., multipliers: _Optional[_Iterable[_Union[Factor, _Mapping]]] = ..., places: _Optional[_Iterable[_Union[LastPlace, _Mapping]]] = ..., perks: _Optional[_Mapping[str, int]] = ..., gang: _Optional[str] = ..., gear: _Optional[_Mapping[str, str]] = ..., french_gear: _Optional[_Mapping[str, str]] = ..., implausible_swings: _Optional[_Iterable[_Union[ImplausibleSwings, _Mapping]]] = ..., ban: _Optional[_Union[_moderation_pb2.Ban, _Mapping]] = ..., debts: _Optional[_Mapping[str, str]] = ..., grades: _Optional[_Mapping[str, int]] = ..., played_ms: _Optional[int] = ...) -> None: ...

class ImplausibleSwings(_message.Message):
    __slots__ = ("kind", "swings", "last_ms")
    KIND_FIELD_NUMBER: _ClassVar[int]
    SWINGS_FIELD_NUMBER: _ClassVar[int]
    LAST_MS_FIELD_NUMBER: _ClassVar[int]
    kind: str
    swings: int
    last_ms: int
    def __init__(self, kind: _Optional[str] = ..., swings: _Optional[int] = ..., last_ms: _Optional[int] = ...) -> None: ...

class LastPlace(_message.Message):
    __slots__ = ("world", "x", "y", "z")
    WORLD_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    world: str
    x: int
    y: int
    z: int
    def __init__(self, world: _Optional[str] = ..., x: _Optional[int] = ..., y: _Optional[int] = ..., z: _Optional[int] = ...) -> None: ...

class PickaxeStats(_message.Message):
    __slots__ = ("efficiency", "zone_width", "zone_height", "double_percent", "level_percent")
    EFFICIENCY_FIELD_NUMBER: _ClassVar[int]
    ZONE_WIDTH_FIELD_NUMBER: _ClassVar[int]
    ZONE_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_PERCENT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_PERCENT_FIELD_NUMBER: _ClassVar[int]
    efficiency: int
    zone_width: int
    zone_height: int
    double_percent: str
    level_percent: int
    def __init__(self, efficiency: _Optional[int] = ..., zone_width: _Optional[int] = ..., zone_height: _Optional[int] = ..., double_percent: _Optional[str] = ..., level_percent: _Optional[int] = ...) -> None: ...

class Factor(_message.Message):
    __slots__ = ("stat", "source", "value", "end_ms")
    STAT_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    stat: str
    source: str
    value: str
    end_ms: int
    def __init__(self, stat: _Optional[str] = ..., source: _Optional[str] = ..., value: _Optional[str] = ..., end_ms: _Optional[int] = ...) -> None: ...

class GetPlayerHistoryRequest(_message.Message):
    __slots__ = ("player", "before")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    player: str
    before: int
    def __init__(self, player: _Optional[str] = ..., before: _Optional[int] = ...) -> None: ...

class GetPlayerHistoryResponse(_message.Message):
    __slots__ = ("transactions", "has_more")
    TRANSACTIONS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    transactions: _containers.RepeatedCompositeFieldContainer[Transaction]
    has_more: bool
    def __init__(self, transactions: _Optional[_Iterable[_Union[Transaction, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class Transaction(_message.Message):
    __slots__ = ("id", "kind", "time_ms", "changes", "other", "note", "undone_by", "other_uuid", "other_is_erased", "can_undo", "undo_refusals")
    class ChangesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class UndoRefusalsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    UNDONE_BY_FIELD_NUMBER: _ClassVar[int]
    OTHER_UUID_FIELD_NUMBER: _ClassVar[int]
    OTHER_IS_ERASED_FIELD_NUMBER: _ClassVar[int]
    CAN_UNDO_FIELD_NUMBER: _ClassVar[int]
    UNDO_REFUSALS_FIELD_NUMBER: _ClassVar[int]
    id: int
    kind: str
    time_ms: int
    changes: _containers.ScalarMap[str, str]
    other: str
    note: str
    undone_by: int
    other_uuid: str
    other_is_erased: bool
    can_undo: bool
    undo_refusals: _containers.ScalarMap[str, str]
    def __init__(self, id: _Optional[int] = ..., kind: _Optional[str] = ..., time_ms: _Optional[int] = ..., changes: _Optional[_Mapping[str, str]] = ..., other: _Optional[str] = ..., note: _Optional[str] = ..., undone_by: _Optional[int] = ..., other_uuid: _Optional[str] = ..., other_is_erased: _Optional[bool] = ..., can_undo: _Optional[bool] = ..., undo_refusals: _Optional[_Mapping[str, str]] = ...) -> None: ...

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
    __slots__ = ("name", "given", "balance", "asset")
    NAME_FIELD_NUMBER: _ClassVar[int]
    GIVEN_FIELD_NUMBER: _ClassVar[int]
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    ASSET_FIELD_NUMBER: _ClassVar[int]
    name: str
    given: str
    balance: str
    asset: str
    def __init__(self, name: _Optional[str] = ..., given: _Optional[str] = ..., balance: _Optional[str] = ..., asset: _Optional[str] = ...) -> None: ...

class TakeRequest(_message.Message):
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

class TakeResponse(_message.Message):
    __slots__ = ("name", "taken", "balance", "asset")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAKEN_FIELD_NUMBER: _ClassVar[int]
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    ASSET_FIELD_NUMBER: _ClassVar[int]
    name: str
    taken: str
    balance: str
    asset: str
    def __init__(self, name: _Optional[str] = ..., taken: _Optional[str] = ..., balance: _Optional[str] = ..., asset: _Optional[str] = ...) -> None: ...

class SetRankRequest(_message.Message):
    __slots__ = ("request_id", "player", "rank", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    rank: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., rank: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class SetRankResponse(_message.Message):
    __slots__ = ("name", "rank")
    NAME_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    name: str
    rank: int
    def __init__(self, name: _Optional[str] = ..., rank: _Optional[int] = ...) -> None: ...

class FreezeRequest(_message.Message):
    __slots__ = ("request_id", "player", "frozen", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    FROZEN_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    frozen: bool
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., frozen: _Optional[bool] = ..., note: _Optional[str] = ...) -> None: ...

class FreezeResponse(_message.Message):
    __slots__ = ("name", "frozen")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FROZEN_FIELD_NUMBER: _ClassVar[int]
    name: str
    frozen: bool
    def __init__(self, name: _Optional[str] = ..., frozen: _Optional[bool] = ...) -> None: ...

class UndoRequest(_message.Message):
    __slots__ = ("request_id", "player", "transaction", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    TRANSACTION_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    transaction: int
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., transaction: _Optional[int] = ..., note: _Optional[str] = ...) -> None: ...

class UndoResponse(_message.Message):
    __slots__ = ("reversal",)
    REVERSAL_FIELD_NUMBER: _ClassVar[int]
    reversal: int
    def __init__(self, reversal: _Optional[int] = ...) -> None: ...

class ExportPlayerRequest(_message.Message):
    __slots__ = ("player", "note")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    player: str
    note: str
    def __init__(self, player: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class ExportPlayerResponse(_message.Message):
    __slots__ = ("json",)
    JSON_FIELD_NUMBER: _ClassVar[int]
    json: str
    def __init__(self, json: _Optional[str] = ...) -> None: ...

class ErasePlayerRequest(_message.Message):
    __slots__ = ("request_id", "player", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class ErasePlayerResponse(_message.Message):
    __slots__ = ("outcomes",)
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    outcomes: _containers.RepeatedCompositeFieldContainer[ErasureOutcome]
    def __init__(self, outcomes: _Optional[_Iterable[_Union[ErasureOutcome, _Mapping]]] = ...) -> None: ...

class PreviewErasureRequest(_message.Message):
    __slots__ = ("player",)
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: str
    def __init__(self, player: _Optional[str] = ...) -> None: ...

class PreviewErasureResponse(_message.Message):
    __slots__ = ("uuid", "name", "outcomes")
    UUID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    uuid: str
    name: str
    outcomes: _containers.RepeatedCompositeFieldContainer[ErasureOutcome]
    def __init__(self, uuid: _Optional[str] = ..., name: _Optional[str] = ..., outcomes: _Optional[_Iterable[_Union[ErasureOutcome, _Mapping]]] = ...) -> None: ...

class ErasureOutcome(_message.Message):
    __slots__ = ("code", "texts")
    class TextsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    CODE_FIELD_NUMBER: _ClassVar[int]
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    code: str
    texts: _containers.ScalarMap[str, str]
    def __init__(self, code: _Optional[str] = ..., texts: _Optional[_Mapping[str, str]] = ...) -> None: ...

class ImportPlayersRequest(_message.Message):
    __slots__ = ("csv", "decimal_mark", "dry_run", "note")
    CSV_FIELD_NUMBER: _ClassVar[int]
    DECIMAL_MARK_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    csv: bytes
    decimal_mark: str
    dry_run: bool
    note: str
    def __init__(self, csv: _Optional[bytes] = ..., decimal_mark: _Optional[str] = ..., dry_run: _Optional[bool] = ..., note: _Optional[str] = ...) -> None: ...

class ImportPlayersResponse(_message.Message):
    __slots__ = ("imported", "skipped", "errors", "warnings", "totals", "ignored_columns", "rounded", "erased", "debts", "ignored_rows", "ranks", "with_prestige", "already_playing")
    class TotalsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class RanksEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    IMPORTED_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    IGNORED_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    ROUNDED_FIELD_NUMBER: _ClassVar[int]
    ERASED_FIELD_NUMBER: _ClassVar[int]
    DEBTS_FIELD_NUMBER: _ClassVar[int]
    IGNORED_ROWS_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    WITH_PRESTIGE_FIELD_NUMBER: _ClassVar[int]
    ALREADY_PLAYING_FIELD_NUMBER: _ClassVar[int]
    imported: int
    skipped: int
    errors: _containers.RepeatedCompositeFieldContainer[RowProblem]
    warnings: _containers.RepeatedCompositeFieldContainer[RowProblem]
    totals: _containers.ScalarMap[str, str]
    ignored_columns: _containers.RepeatedScalarFieldContainer[str]
    rounded: int
    erased: int
    debts: int
    ignored_rows: _containers.RepeatedScalarFieldContainer[int]
    ranks: _containers.ScalarMap[str, int]
    with_prestige: int
    already_playing: int
    def __init__(self, imported: _Optional[int] = ..., skipped: _Optional[int] = ..., errors: _Optional[_Iterable[_Union[RowProblem, _Mapping]]] = ..., warnings: _Optional[_Iterable[_Union[RowProblem, _Mapping]]] = ..., totals: _Optional[_Mapping[str, str]] = ..., ignored_columns: _Optional[_Iterable[str]] = ..., rounded: _Optional[int] = ..., erased: _Optional[int] = ..., debts: _Optional[int] = ..., ignored_rows: _Optional[_Iterable[int]] = ..., ranks: _Optional[_Mapping[str, int]] = ..., with_prestige: _Optional[int] = ..., already_playing: _Optional[int] = ...) -> None: ...

class RowProblem(_message.Message):
    __slots__ = ("row", "column", "causes", "code", "arguments")
    class CausesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class ArgumentsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ROW_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    CAUSES_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    row: int
    column: str
    causes: _containers.ScalarMap[str, str]
    code: str
    arguments: _containers.ScalarMap[str, str]
    def __init__(self, row: _Optional[int] = ..., column: _Optional[str] = ..., causes: _Optional[_Mapping[str, str]] = ..., code: _Optional[str] = ..., arguments: _Optional[_Mapping[str, str]] = ...) -> None: ...
