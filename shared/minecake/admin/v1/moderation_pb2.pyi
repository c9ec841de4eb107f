from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Ban(_message.Message):
    __slots__ = ("uuid", "name", "start_ms", "end_ms", "reason")
    UUID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    START_MS_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    uuid: str
    name: str
    start_ms: int
    end_ms: int
    reason: str
    def __init__(self, uuid: _Optional[str] = ..., name: _Optional[str] = ..., start_ms: _Optional[int] = ..., end_ms: _Optional[int] = ..., reason: _Optional[str] = ...) -> None: ...

class BanPlayerRequest(_message.Message):
    __slots__ = ("request_id", "player", "length", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    length: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., length: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class BanPlayerResponse(_message.Message):
    __slots__ = ("ban",)
    BAN_FIELD_NUMBER: _ClassVar[int]
    ban: Ban
    def __init__(self, ban: _Optional[_Union[Ban, _Mapping]] = ...) -> None: ...

class UnbanPlayerRequest(_message.Message):
    __slots__ = ("request_id", "player", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class UnbanPlayerResponse(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class KickPlayerRequest(_message.Message):
    __slots__ = ("request_id", "player", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class KickPlayerResponse(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class ListBansRequest(_message.Message):
    __slots__ = ("page",)
    PAGE_FIELD_NUMBER: _ClassVar[int]
    page: int
    def __init__(self, page: _Optional[int] = ...) -> None: ...

class ListBansResponse(_message.Message):
    __slots__ = ("bans", "has_more")
    BANS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    bans: _containers.RepeatedCompositeFieldContainer[Ban]
    has_more: bool
    def __init__(self, bans: _Optional[_Iterable[_Union[Ban, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class Account(_message.Message):
    __slots__ = ("id", "name", "uuid")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    UUID_FIELD_NUMBER: _ClassVar[int]
    id: int
    name: str
    uuid: str
    def __init__(self, id: _Optional[int] = ..., name: _Optional[str] = ..., uuid: _Optional[str] = ...) -> None: ...

class Passage(_message.Message):
    __slots__ = ("source", "target", "kind", "verdict", "count", "transaction", "time_ms", "given", "received")
    class GivenEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class ReceivedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    TRANSACTION_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    GIVEN_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    source: int
    target: int
    kind: str
    verdict: str
    count: int
    transaction: int
    time_ms: int
    given: _containers.ScalarMap[str, str]
    received: _containers.ScalarMap[str, str]
    def __init__(self, source: _Optional[int] = ..., target: _Optional[int] = ..., kind: _Optional[str] = ..., verdict: _Optional[str] = ..., count: _Optional[int] = ..., transaction: _Optional[int] = ..., time_ms: _Optional[int] = ..., given: _Optional[_Mapping[str, str]] = ..., received: _Optional[_Mapping[str, str]] = ...) -> None: ...

class TraceRequest(_message.Message):
    __slots__ = ("player", "since", "time_zone", "transaction")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    TRANSACTION_FIELD_NUMBER: _ClassVar[int]
    player: str
    since: str
    time_zone: str
    transaction: int
    def __init__(self, player: _Optional[str] = ..., since: _Optional[str] = ..., time_zone: _Optional[str] = ..., transaction: _Optional[int] = ...) -> None: ...

class TracedAccount(_message.Message):
    __slots__ = ("account", "hop", "holds", "is_cut_short")
    class HoldsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    HOP_FIELD_NUMBER: _ClassVar[int]
    HOLDS_FIELD_NUMBER: _ClassVar[int]
    IS_CUT_SHORT_FIELD_NUMBER: _ClassVar[int]
    account: Account
    hop: int
    holds: _containers.ScalarMap[str, str]
    is_cut_short: bool
    def __init__(self, account: _Optional[_Union[Account, _Mapping]] = ..., hop: _Optional[int] = ..., holds: _Optional[_Mapping[str, str]] = ..., is_cut_short: _Optional[bool] = ...) -> None: ...

class TraceResponse(_message.Message):
    __slots__ = ("since_ms", "accounts", "passages", "is_cut_short")
    SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    ACCOUNTS_FIELD_NUMBER: _ClassVar[int]
    PASSAGES_FIELD_NUMBER: _ClassVar[int]
    IS_CUT_SHORT_FIELD_NUMBER: _ClassVar[int]
    since_ms: int
    accounts: _containers.RepeatedCompositeFieldContainer[TracedAccount]
    passages: _containers.RepeatedCompositeFieldContainer[Passage]
    is_cut_short: bool
    def __init__(self, since_ms: _Optional[int] = ..., accounts: _Optional[_Iterable[_Union[TracedAccount, _Mapping]]] = ..., passages: _Optional[_Iterable[_Union[Passage, _Mapping]]] = ..., is_cut_short: _Optional[bool] = ...) -> None: ...

class PreviewRollbackRequest(_message.Message):
    __slots__ = ("player", "since", "time_zone", "leave", "take", "with_grants")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    LEAVE_FIELD_NUMBER: _ClassVar[int]
    TAKE_FIELD_NUMBER: _ClassVar[int]
    WITH_GRANTS_FIELD_NUMBER: _ClassVar[int]
    player: str
    since: str
    time_zone: str
    leave: _containers.RepeatedScalarFieldContainer[str]
    take: _containers.RepeatedScalarFieldContainer[str]
    with_grants: bool
    def __init__(self, player: _Optional[str] = ..., since: _Optional[str] = ..., time_zone: _Optional[str] = ..., leave: _Optional[_Iterable[str]] = ..., take: _Optional[_Iterable[str]] = ..., with_grants: _Optional[bool] = ...) -> None: ...

class PreviewRollbackResponse(_message.Message):
    __slots__ = ("plan",)
    PLAN_FIELD_NUMBER: _ClassVar[int]
    plan: RollbackPlan
    def __init__(self, plan: _Optional[_Union[RollbackPlan, _Mapping]] = ...) -> None: ...

class RollBackRequest(_message.Message):
    __slots__ = ("request_id", "player", "since", "time_zone", "leave", "take", "with_grants", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    LEAVE_FIELD_NUMBER: _ClassVar[int]
    TAKE_FIELD_NUMBER: _ClassVar[int]
    WITH_GRANTS_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    player: str
    since: str
    time_zone: str
    leave: _containers.RepeatedScalarFieldContainer[str]
    take: _containers.RepeatedScalarFieldContainer[str]
    with_grants: bool
    note: str
    def __init__(self, request_id: _Optional[str] = ..., player: _Optional[str] = ..., since: _Optional[str] = ..., time_zone: _Optional[str] = ..., leave: _Optional[_Iterable[str]] = ..., take: _Optional[_Iterable[str]] = ..., with_grants: _Optional[bool] = ..., note: _Optional[str] = ...) -> None: ...

class RollBackResponse(_message.Message):
    __slots__ = ("id", "plan")
    ID_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    id: int
    plan: RollbackPlan
    def __init__(self, id: _Optional[int] = ..., plan: _Optional[_Union[RollbackPlan, _Mapping]] = ...) -> None: ...

class RollbackPlan(_message.Message):
    __slots__ = ("since_ms", "mining_since_ms", "outcomes", "progress", "kept_grants", "is_empty")
    class KeptGrantsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    MINING_SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    KEPT_GRANTS_FIELD_NUMBER: _ClassVar[int]
    IS_EMPTY_FIELD_NUMBER: _ClassVar[int]
    since_ms: int
    mining_since_ms: int
    outcomes: _containers.RepeatedCompositeFieldContainer[AccountOutcome]
    progress: _containers.RepeatedCompositeFieldContainer[ProgressChange]
    kept_grants: _containers.ScalarMap[str, str]
    is_empty: bool
    def __init__(self, since_ms: _Optional[int] = ..., mining_since_ms: _Optional[int] = ..., outcomes: _Optional[_Iterable[_Union[AccountOutcome, _Mapping]]] = ..., progress: _Optional[_Iterable[_Union[ProgressChange, _Mapping]]] = ..., kept_grants: _Optional[_Mapping[str, str]] = ..., is_empty: _Optional[bool] = ...) -> None: ...

class AccountOutcome(_message.Message):
    __slots__ = ("account", "changes", "debts", "verdicts")
    class ChangesEntry(_message.Message):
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
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    DEBTS_FIELD_NUMBER: _ClassVar[int]
    VERDICTS_FIELD_NUMBER: _ClassVar[int]
    account: Account
    changes: _containers.ScalarMap[str, str]
    debts: _containers.ScalarMap[str, str]
    verdicts: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, account: _Optional[_Union[Account, _Mapping]] = ..., changes: _Optional[_Mapping[str, str]] = ..., debts: _Optional[_Mapping[str, str]] = ..., verdicts: _Optional[_Iterable[str]] = ...) -> None: ...

class ProgressChange(_message.Message):
    __slots__ = ("kind", "key", "names", "before", "after")
    class NamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class BeforeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class AfterEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KIND_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    kind: str
    key: str
    names: _containers.ScalarMap[str, str]
    before: _containers.ScalarMap[str, str]
    after: _containers.ScalarMap[str, str]
    def __init__(self, kind: _Optional[str] = ..., key: _Optional[str] = ..., names: _Optional[_Mapping[str, str]] = ..., before: _Optional[_Mapping[str, str]] = ..., after: _Optional[_Mapping[str, str]] = ...) -> None: ...

class ReverseRollbackRequest(_message.Message):
    __slots__ = ("request_id", "id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    note: str
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ..., note: _Optional[str] = ...) -> None: ...

class ReverseRollbackResponse(_message.Message):
    __slots__ = ("outcomes", "progress")
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    outcomes: _containers.RepeatedCompositeFieldContainer[AccountOutcome]
    progress: _containers.RepeatedCompositeFieldContainer[ProgressChange]
    def __init__(self, outcomes: _Optional[_Iterable[_Union[AccountOutcome, _Mapping]]] = ..., progress: _Optional[_Iterable[_Union[ProgressChange, _Mapping]]] = ...) -> None: ...

class ListRollbacksRequest(_message.Message):
    __slots__ = ("player", "before")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    player: str
    before: int
    def __init__(self, player: _Optional[str] = ..., before: _Optional[int] = ...) -> None: ...

class Rollback(_message.Message):
    __slots__ = ("id", "uuid", "name", "since_ms", "time_ms", "operator", "note", "reversed_ms")
    ID_FIELD_NUMBER: _ClassVar[int]
    UUID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    OPERATOR_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    REVERSED_MS_FIELD_NUMBER: _ClassVar[int]
    id: int
    uuid: str
    name: str
    since_ms: int
    time_ms: int
    operator: str
    note: str
    reversed_ms: int
    def __init__(self, id: _Optional[int] = ..., uuid: _Optional[str] = ..., name: _Optional[str] = ..., since_ms: _Optional[int] = ..., time_ms: _Optional[int] = ..., operator: _Optional[str] = ..., note: _Optional[str] = ..., reversed_ms: _Optional[int] = ...) -> None: ...

class ListRollbacksResponse(_message.Message):
    __slots__ = ("rollbacks", "has_more")
    ROLLBACKS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    rollbacks: _containers.RepeatedCompositeFieldContainer[Rollback]
    has_more: bool
    def __init__(self, rollbacks: _Optional[_Iterable[_Union[Rollback, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class ListLeadsRequest(_message.Message):
    __slots__ = ("player", "older_than")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    OLDER_THAN_FIELD_NUMBER: _ClassVar[int]
    player: str
    older_than: int
    def __init__(self, player: _Optional[str] = ..., older_than: _Optional[int] = ...) -> None: ...

class Lead(_message.Message):
    __slots__ = ("id", "uuid", "name", "kind", "start_ms", "seen_ms", "texts", "chart_start_ms", "step_ms", "values", "references", "other_uuid", "other_name")
    class TextsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    UUID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    START_MS_FIELD_NUMBER: _ClassVar[int]
    SEEN_MS_FIELD_NUMBER: _ClassVar[int]
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    CHART_START_MS_FIELD_NUMBER: _ClassVar[int]
    STEP_MS_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    REFERENCES_FIELD_NUMBER: _ClassVar[int]
    OTHER_UUID_FIELD_NUMBER: _ClassVar[int]
    OTHER_NAME_FIELD_NUMBER: _ClassVar[int]
    id: int
    uuid: str
    name: str
    kind: str
    start_ms: int
    seen_ms: int
    texts: _containers.ScalarMap[str, str]
    chart_start_ms: int
    step_ms: int
    values: _containers.RepeatedScalarFieldContainer[float]
    references: _containers.RepeatedScalarFieldContainer[float]
    other_uuid: str
    other_name: str
    def __init__(self, id: _Optional[int] = ..., uuid: _Optional[str] = ..., name: _Optional[str] = ..., kind: _Optional[str] = ..., start_ms: _Optional[int] = ..., seen_ms: _Optional[int] = ..., texts: _Optional[_Mapping[str, str]] = ..., chart_start_ms: _Optional[int] = ..., step_ms: _Optional[int] = ..., values: _Optional[_Iterable[float]] = ..., references: _Optional[_Iterable[float]] = ..., other_uuid: _Optional[str] = ..., other_name: _Optional[str] = ...) -> None: ...

class ListLeadsResponse(_message.Message):
    __slots__ = ("leads", "has_more")
    LEADS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    leads: _containers.RepeatedCompositeFieldContainer[Lead]
    has_more: bool
    def __init__(self, leads: _Optional[_Iterable[_Union[Lead, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class DismissLeadRequest(_message.Message):
    __slots__ = ("request_id", "id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    note: str
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ..., note: _Optional[str] = ...) -> None: ...

class DismissLeadResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
