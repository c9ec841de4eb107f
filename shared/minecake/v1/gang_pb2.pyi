from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import wallet_pb2 as _wallet_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GangRole(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GANG_ROLE_UNSPECIFIED: _ClassVar[GangRole]
    GANG_ROLE_MEMBER: _ClassVar[GangRole]
    GANG_ROLE_OFFICER: _ClassVar[GangRole]
    GANG_ROLE_LEADER: _ClassVar[GangRole]
GANG_ROLE_UNSPECIFIED: GangRole
GANG_ROLE_MEMBER: GangRole
GANG_ROLE_OFFICER: GangRole
GANG_ROLE_LEADER: GangRole

class Gang(_message.Message):
    __slots__ = ("name", "tag", "level", "bank", "koth_wins", "members", "rivals")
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
    BANK_FIELD_NUMBER: _ClassVar[int]
    KOTH_WINS_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    RIVALS_FIELD_NUMBER: _ClassVar[int]
    name: str
    tag: str
    level: int
    bank: _containers.ScalarMap[str, str]
    koth_wins: int
    members: _containers.RepeatedCompositeFieldContainer[GangMember]
    rivals: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., tag: _Optional[str] = ..., level: _Optional[int] = ..., bank: _Optional[_Mapping[str, str]] = ..., koth_wins: _Optional[int] = ..., members: _Optional[_Iterable[_Union[GangMember, _Mapping]]] = ..., rivals: _Optional[_Iterable[str]] = ...) -> None: ...

class GangMember(_message.Message):
    __slots__ = ("name", "role", "online")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    ONLINE_FIELD_NUMBER: _ClassVar[int]
    name: str
    role: GangRole
    online: bool
    def __init__(self, name: _Optional[str] = ..., role: _Optional[_Union[GangRole, str]] = ..., online: _Optional[bool] = ...) -> None: ...

class GetGangRequest(_message.Message):
    __slots__ = ("session", "gang")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    session: int
    gang: str
    def __init__(self, session: _Optional[int] = ..., gang: _Optional[str] = ...) -> None: ...

class GetGangResponse(_message.Message):
    __slots__ = ("gang",)
    GANG_FIELD_NUMBER: _ClassVar[int]
    gang: Gang
    def __init__(self, gang: _Optional[_Union[Gang, _Mapping]] = ...) -> None: ...

class GetTopGangsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetTopGangsResponse(_message.Message):
    __slots__ = ("gangs",)
    GANGS_FIELD_NUMBER: _ClassVar[int]
    gangs: _containers.RepeatedCompositeFieldContainer[Gang]
    def __init__(self, gangs: _Optional[_Iterable[_Union[Gang, _Mapping]]] = ...) -> None: ...

class CreateGangRequest(_message.Message):
    __slots__ = ("request_id", "session", "name", "tag")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    name: str
    tag: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., name: _Optional[str] = ..., tag: _Optional[str] = ...) -> None: ...

class CreateGangResponse(_message.Message):
    __slots__ = ("gang", "reply")
    GANG_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    gang: Gang
    reply: _reply_pb2.Reply
    def __init__(self, gang: _Optional[_Union[Gang, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class DisbandGangRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class DisbandGangResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class InviteToGangRequest(_message.Message):
    __slots__ = ("request_id", "session", "player")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    player: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., player: _Optional[str] = ...) -> None: ...

class InviteToGangResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class JoinGangRequest(_message.Message):
    __slots__ = ("request_id", "session", "gang")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gang: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gang: _Optional[str] = ...) -> None: ...

class JoinGangResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class LeaveGangRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class LeaveGangResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class KickFromGangRequest(_message.Message):
    __slots__ = ("request_id", "session", "player")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    player: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., player: _Optional[str] = ...) -> None: ...

class KickFromGangResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class SetGangRoleRequest(_message.Message):
    __slots__ = ("request_id", "session", "player", "role")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    player: str
    role: GangRole
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., player: _Optional[str] = ..., role: _Optional[_Union[GangRole, str]] = ...) -> None: ...

class SetGangRoleResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class DepositToGangRequest(_message.Message):
    __slots__ = ("request_id", "session", "amount", "currency")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    amount: str
    currency: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., amount: _Optional[str] = ..., currency: _Optional[str] = ...) -> None: ...

class DepositToGangResponse(_message.Message):
    __slots__ = ("bank", "reply")
    BANK_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    bank: str
    reply: _reply_pb2.Reply
    def __init__(self, bank: _Optional[str] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class WithdrawFromGangRequest(_message.Message):
    __slots__ = ("request_id", "session", "amount", "currency")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    amount: str
    currency: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., amount: _Optional[str] = ..., currency: _Optional[str] = ...) -> None: ...

class WithdrawFromGangResponse(_message.Message):
    __slots__ = ("bank", "reply")
    BANK_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    bank: str
    reply: _reply_pb2.Reply
    def __init__(self, bank: _Optional[str] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class GetGangHistoryRequest(_message.Message):
    __slots__ = ("session", "page")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    session: int
    page: int
    def __init__(self, session: _Optional[int] = ..., page: _Optional[int] = ...) -> None: ...

class GetGangHistoryResponse(_message.Message):
    __slots__ = ("lines", "has_more")
    LINES_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    lines: _containers.RepeatedCompositeFieldContainer[_wallet_pb2.HistoryLine]
    has_more: bool
    def __init__(self, lines: _Optional[_Iterable[_Union[_wallet_pb2.HistoryLine, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class UpgradeGangRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class UpgradeGangResponse(_message.Message):
    __slots__ = ("level", "reply")
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    level: int
    reply: _reply_pb2.Reply
    def __init__(self, level: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class SetRivalRequest(_message.Message):
    __slots__ = ("request_id", "session", "gang", "rival")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    GANG_FIELD_NUMBER: _ClassVar[int]
    RIVAL_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    gang: str
    rival: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., gang: _Optional[str] = ..., rival: _Optional[bool] = ...) -> None: ...

class SetRivalResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
