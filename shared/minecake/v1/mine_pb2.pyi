from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import terrain_pb2 as _terrain_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Mine(_message.Message):
    __slots__ = ("space", "owner", "level", "side", "world", "shares", "tax", "open", "members")
    class SharesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SPACE_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    SHARES_FIELD_NUMBER: _ClassVar[int]
    TAX_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    space: str
    owner: str
    level: int
    side: int
    world: str
    shares: _containers.ScalarMap[str, str]
    tax: str
    open: bool
    members: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, space: _Optional[str] = ..., owner: _Optional[str] = ..., level: _Optional[int] = ..., side: _Optional[int] = ..., world: _Optional[str] = ..., shares: _Optional[_Mapping[str, str]] = ..., tax: _Optional[str] = ..., open: _Optional[bool] = ..., members: _Optional[_Iterable[str]] = ...) -> None: ...

class GetMineRequest(_message.Message):
    __slots__ = ("session", "owner")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    session: int
    owner: str
    def __init__(self, session: _Optional[int] = ..., owner: _Optional[str] = ...) -> None: ...

class GetMineResponse(_message.Message):
    __slots__ = ("mine",)
    MINE_FIELD_NUMBER: _ClassVar[int]
    mine: Mine
    def __init__(self, mine: _Optional[_Union[Mine, _Mapping]] = ...) -> None: ...

class ListMinesRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class ListMinesResponse(_message.Message):
    __slots__ = ("mines",)
    MINES_FIELD_NUMBER: _ClassVar[int]
    mines: _containers.RepeatedCompositeFieldContainer[Mine]
    def __init__(self, mines: _Optional[_Iterable[_Union[Mine, _Mapping]]] = ...) -> None: ...

class CreateMineRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class CreateMineResponse(_message.Message):
    __slots__ = ("mine", "reply")
    MINE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    mine: Mine
    reply: _reply_pb2.Reply
    def __init__(self, mine: _Optional[_Union[Mine, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class EnterMineRequest(_message.Message):
    __slots__ = ("request_id", "session", "owner")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    owner: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., owner: _Optional[str] = ...) -> None: ...

class EnterMineResponse(_message.Message):
    __slots__ = ("space", "reply")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    space: _terrain_pb2.Space
    reply: _reply_pb2.Reply
    def __init__(self, space: _Optional[_Union[_terrain_pb2.Space, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class UpgradeMineRequest(_message.Message):
    __slots__ = ("request_id", "session")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class UpgradeMineResponse(_message.Message):
    __slots__ = ("mine", "reply")
    MINE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    mine: Mine
    reply: _reply_pb2.Reply
    def __init__(self, mine: _Optional[_Union[Mine, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class ComposeMineRequest(_message.Message):
    __slots__ = ("request_id", "session", "world", "shares")
    class SharesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    SHARES_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    world: str
    shares: _containers.ScalarMap[str, str]
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., world: _Optional[str] = ..., shares: _Optional[_Mapping[str, str]] = ...) -> None: ...

class ComposeMineResponse(_message.Message):
    __slots__ = ("mine", "reply")
    MINE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    mine: Mine
    reply: _reply_pb2.Reply
    def __init__(self, mine: _Optional[_Union[Mine, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class SetMineRulesRequest(_message.Message):
    __slots__ = ("request_id", "session", "open", "tax")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    TAX_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    open: bool
    tax: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., open: _Optional[bool] = ..., tax: _Optional[str] = ...) -> None: ...

class SetMineRulesResponse(_message.Message):
    __slots__ = ("mine", "reply")
    MINE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    mine: Mine
    reply: _reply_pb2.Reply
    def __init__(self, mine: _Optional[_Union[Mine, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class SetMineMemberRequest(_message.Message):
    __slots__ = ("request_id", "session", "player", "member")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    player: str
    member: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., player: _Optional[str] = ..., member: _Optional[bool] = ...) -> None: ...

class SetMineMemberResponse(_message.Message):
    __slots__ = ("mine", "reply")
    MINE_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    mine: Mine
    reply: _reply_pb2.Reply
    def __init__(self, mine: _Optional[_Union[Mine, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
