from minecake.admin.v1 import players_pb2 as _players_pb2
from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GangSummary(_message.Message):
    __slots__ = ("name", "tag", "level", "members", "bank", "koth_wins", "id", "member_uuids", "bank_is_frozen")
    class BankEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    BANK_FIELD_NUMBER: _ClassVar[int]
    KOTH_WINS_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_UUIDS_FIELD_NUMBER: _ClassVar[int]
    BANK_IS_FROZEN_FIELD_NUMBER: _ClassVar[int]
    name: str
    tag: str
    level: int
    members: _containers.RepeatedScalarFieldContainer[str]
    bank: _containers.ScalarMap[str, str]
    koth_wins: int
    id: int
    member_uuids: _containers.RepeatedScalarFieldContainer[str]
    bank_is_frozen: bool
    def __init__(self, name: _Optional[str] = ..., tag: _Optional[str] = ..., level: _Optional[int] = ..., members: _Optional[_Iterable[str]] = ..., bank: _Optional[_Mapping[str, str]] = ..., koth_wins: _Optional[int] = ..., id: _Optional[int] = ..., member_uuids: _Optional[_Iterable[str]] = ..., bank_is_frozen: _Optional[bool] = ...) -> None: ...

class MineSummary(_message.Message):
    __slots__ = ("uuid", "name", "level", "world", "tax", "open", "miners")
    UUID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    TAX_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    MINERS_FIELD_NUMBER: _ClassVar[int]
    uuid: str
    name: str
    level: int
    world: str
    tax: str
    open: bool
    miners: int
    def __init__(self, uuid: _Optional[str] = ..., name: _Optional[str] = ..., level: _Optional[int] = ..., world: _Optional[str] = ..., tax: _Optional[str] = ..., open: _Optional[bool] = ..., miners: _Optional[int] = ...) -> None: ...

class Round(_message.Message):
    __slots__ = ("end_ms", "next_ms", "gang", "crates")
    END_MS_FIELD_NUMBER: _ClassVar[int]
    NEXT_MS_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    CRATES_FIELD_NUMBER: _ClassVar[int]
    end_ms: int
    next_ms: int
    gang: str
    crates: int
    def __init__(self, end_ms: _Optional[int] = ..., next_ms: _Optional[int] = ..., gang: _Optional[str] = ..., crates: _Optional[int] = ...) -> None: ...

class SeasonDates(_message.Message):
    __slots__ = ("key", "start_ms", "end_ms", "shop_end_ms")
    KEY_FIELD_NUMBER: _ClassVar[int]
    START_MS_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    SHOP_END_MS_FIELD_NUMBER: _ClassVar[int]
    key: str
    start_ms: int
    end_ms: int
    shop_end_ms: int
    def __init__(self, key: _Optional[str] = ..., start_ms: _Optional[int] = ..., end_ms: _Optional[int] = ..., shop_end_ms: _Optional[int] = ...) -> None: ...

class GetSocialRequest(_message.Message):
    __slots__ = ("query", "page")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    query: str
    page: int
    def __init__(self, query: _Optional[str] = ..., page: _Optional[int] = ...) -> None: ...

class GetSocialResponse(_message.Message):
    __slots__ = ("gangs", "mines", "koth", "airdrop", "seasons", "has_more_gangs", "has_more_mines")
    GANGS_FIELD_NUMBER: _ClassVar[int]
    MINES_FIELD_NUMBER: _ClassVar[int]
    KOTH_FIELD_NUMBER: _ClassVar[int]
    AIRDROP_FIELD_NUMBER: _ClassVar[int]
    SEASONS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_GANGS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_MINES_FIELD_NUMBER: _ClassVar[int]
    gangs: _containers.RepeatedCompositeFieldContainer[GangSummary]
    mines: _containers.RepeatedCompositeFieldContainer[MineSummary]
    koth: Round
    airdrop: Round
    seasons: _containers.RepeatedCompositeFieldContainer[SeasonDates]
    has_more_gangs: bool
    has_more_mines: bool
    def __init__(self, gangs: _Optional[_Iterable[_Union[GangSummary, _Mapping]]] = ..., mines: _Optional[_Iterable[_Union[MineSummary, _Mapping]]] = ..., koth: _Optional[_Union[Round, _Mapping]] = ..., airdrop: _Optional[_Union[Round, _Mapping]] = ..., seasons: _Optional[_Iterable[_Union[SeasonDates, _Mapping]]] = ..., has_more_gangs: _Optional[bool] = ..., has_more_mines: _Optional[bool] = ...) -> None: ...

class RenameGangRequest(_message.Message):
    __slots__ = ("request_id", "gang", "name", "tag", "note", "gang_id")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    GANG_ID_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    gang: str
    name: str
    tag: str
    note: str
    gang_id: int
    def __init__(self, request_id: _Optional[str] = ..., gang: _Optional[str] = ..., name: _Optional[str] = ..., tag: _Optional[str] = ..., note: _Optional[str] = ..., gang_id: _Optional[int] = ...) -> None: ...

class RenameGangResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DisbandGangRequest(_message.Message):
    __slots__ = ("request_id", "gang", "note", "gang_id")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    GANG_ID_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    gang: str
    note: str
    gang_id: int
    def __init__(self, request_id: _Optional[str] = ..., gang: _Optional[str] = ..., note: _Optional[str] = ..., gang_id: _Optional[int] = ...) -> None: ...

class DisbandGangResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HandOverGangRequest(_message.Message):
    __slots__ = ("request_id", "gang_id", "gang", "player", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    GANG_ID_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    gang_id: int
    gang: str
    player: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., gang_id: _Optional[int] = ..., gang: _Optional[str] = ..., player: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class HandOverGangResponse(_message.Message):
    __slots__ = ("tag", "leader")
    TAG_FIELD_NUMBER: _ClassVar[int]
    LEADER_FIELD_NUMBER: _ClassVar[int]
    tag: str
    leader: str
    def __init__(self, tag: _Optional[str] = ..., leader: _Optional[str] = ...) -> None: ...

class StartKothRequest(_message.Message):
    __slots__ = ("request_id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class StartKothResponse(_message.Message):
    __slots__ = ("end_ms",)
    END_MS_FIELD_NUMBER: _ClassVar[int]
    end_ms: int
    def __init__(self, end_ms: _Optional[int] = ...) -> None: ...

class StopKothRequest(_message.Message):
    __slots__ = ("request_id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class StopKothResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class StartAirdropRequest(_message.Message):
    __slots__ = ("request_id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class StartAirdropResponse(_message.Message):
    __slots__ = ("crates",)
    CRATES_FIELD_NUMBER: _ClassVar[int]
    crates: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, crates: _Optional[_Iterable[int]] = ...) -> None: ...

class GetGangBankRequest(_message.Message):
    __slots__ = ("gang", "gang_id", "before")
    GANG_FIELD_NUMBER: _ClassVar[int]
    GANG_ID_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    gang: str
    gang_id: int
    before: int
    def __init__(self, gang: _Optional[str] = ..., gang_id: _Optional[int] = ..., before: _Optional[int] = ...) -> None: ...

class GetGangBankResponse(_message.Message):
    __slots__ = ("id", "name", "tag", "frozen", "balances", "debts", "transactions", "has_more")
    class BalancesEntry(_message.Message):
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
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    FROZEN_FIELD_NUMBER: _ClassVar[int]
    BALANCES_FIELD_NUMBER: _ClassVar[int]
    DEBTS_FIELD_NUMBER: _ClassVar[int]
    TRANSACTIONS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    id: int
    name: str
    tag: str
    frozen: bool
    balances: _containers.ScalarMap[str, str]
    debts: _containers.ScalarMap[str, str]
    transactions: _containers.RepeatedCompositeFieldContainer[_players_pb2.Transaction]
    has_more: bool
    def __init__(self, id: _Optional[int] = ..., name: _Optional[str] = ..., tag: _Optional[str] = ..., frozen: _Optional[bool] = ..., balances: _Optional[_Mapping[str, str]] = ..., debts: _Optional[_Mapping[str, str]] = ..., transactions: _Optional[_Iterable[_Union[_players_pb2.Transaction, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class FreezeGangBankRequest(_message.Message):
    __slots__ = ("request_id", "gang", "gang_id", "note", "frozen")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    GANG_ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    FROZEN_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    gang: str
    gang_id: int
    note: str
    frozen: bool
    def __init__(self, request_id: _Optional[str] = ..., gang: _Optional[str] = ..., gang_id: _Optional[int] = ..., note: _Optional[str] = ..., frozen: _Optional[bool] = ...) -> None: ...

class FreezeGangBankResponse(_message.Message):
    __slots__ = ("tag",)
    TAG_FIELD_NUMBER: _ClassVar[int]
    tag: str
    def __init__(self, tag: _Optional[str] = ...) -> None: ...

class GiveToGangBankRequest(_message.Message):
    __slots__ = ("request_id", "gang", "gang_id", "note", "asset", "amount")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    GANG_ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    ASSET_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    gang: str
    gang_id: int
    note: str
    asset: str
    amount: str
    def __init__(self, request_id: _Optional[str] = ..., gang: _Optional[str] = ..., gang_id: _Optional[int] = ..., note: _Optional[str] = ..., asset: _Optional[str] = ..., amount: _Optional[str] = ...) -> None: ...

class GiveToGangBankResponse(_message.Message):
    __slots__ = ("balance",)
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    balance: str
    def __init__(self, balance: _Optional[str] = ...) -> None: ...

class TakeFromGangBankRequest(_message.Message):
    __slots__ = ("request_id", "gang", "gang_id", "note", "asset", "amount")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    GANG_ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    ASSET_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    gang: str
    gang_id: int
    note: str
    asset: str
    amount: str
    def __init__(self, request_id: _Optional[str] = ..., gang: _Optional[str] = ..., gang_id: _Optional[int] = ..., note: _Optional[str] = ..., asset: _Optional[str] = ..., amount: _Optional[str] = ...) -> None: ...

class TakeFromGangBankResponse(_message.Message):
    __slots__ = ("balance",)
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    balance: str
    def __init__(self, balance: _Optional[str] = ...) -> None: ...
