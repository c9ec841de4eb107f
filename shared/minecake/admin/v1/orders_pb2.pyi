from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class OrderLine(_message.Message):
    __slots__ = ("id", "source", "reference", "player_uuid", "player_name", "asset", "amount", "state", "problem", "names", "advice", "received_ms")
    class NamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class AdviceEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_UUID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    ASSET_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    ADVICE_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_MS_FIELD_NUMBER: _ClassVar[int]
    id: int
    source: str
    reference: str
    player_uuid: str
    player_name: str
    asset: str
    amount: str
    state: str
    problem: str
    names: _containers.ScalarMap[str, str]
    advice: _containers.ScalarMap[str, str]
    received_ms: int
    def __init__(self, id: _Optional[int] = ..., source: _Optional[str] = ..., reference: _Optional[str] = ..., player_uuid: _Optional[str] = ..., player_name: _Optional[str] = ..., asset: _Optional[str] = ..., amount: _Optional[str] = ..., state: _Optional[str] = ..., problem: _Optional[str] = ..., names: _Optional[_Mapping[str, str]] = ..., advice: _Optional[_Mapping[str, str]] = ..., received_ms: _Optional[int] = ...) -> None: ...

class ListOrdersRequest(_message.Message):
    __slots__ = ("query", "state", "before")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    query: str
    state: str
    before: int
    def __init__(self, query: _Optional[str] = ..., state: _Optional[str] = ..., before: _Optional[int] = ...) -> None: ...

class ListOrdersResponse(_message.Message):
    __slots__ = ("lines", "has_more", "waiting", "blocked", "early_revocations")
    LINES_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    BLOCKED_FIELD_NUMBER: _ClassVar[int]
    EARLY_REVOCATIONS_FIELD_NUMBER: _ClassVar[int]
    lines: _containers.RepeatedCompositeFieldContainer[OrderLine]
    has_more: bool
    waiting: int
    blocked: int
    early_revocations: _containers.RepeatedCompositeFieldContainer[EarlyRevocation]
    def __init__(self, lines: _Optional[_Iterable[_Union[OrderLine, _Mapping]]] = ..., has_more: _Optional[bool] = ..., waiting: _Optional[int] = ..., blocked: _Optional[int] = ..., early_revocations: _Optional[_Iterable[_Union[EarlyRevocation, _Mapping]]] = ...) -> None: ...

class EarlyRevocation(_message.Message):
    __slots__ = ("source", "reference", "time_ms")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    source: str
    reference: str
    time_ms: int
    def __init__(self, source: _Optional[str] = ..., reference: _Optional[str] = ..., time_ms: _Optional[int] = ...) -> None: ...

class RevokeOrderRequest(_message.Message):
    __slots__ = ("source", "reference", "note")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    source: str
    reference: str
    note: str
    def __init__(self, source: _Optional[str] = ..., reference: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class RevokeOrderResponse(_message.Message):
    __slots__ = ("is_repeat", "lines", "taken", "owed")
    class TakenEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class OwedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    IS_REPEAT_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    TAKEN_FIELD_NUMBER: _ClassVar[int]
    OWED_FIELD_NUMBER: _ClassVar[int]
    is_repeat: bool
    lines: _containers.RepeatedCompositeFieldContainer[OrderLine]
    taken: _containers.ScalarMap[str, str]
    owed: _containers.ScalarMap[str, str]
    def __init__(self, is_repeat: _Optional[bool] = ..., lines: _Optional[_Iterable[_Union[OrderLine, _Mapping]]] = ..., taken: _Optional[_Mapping[str, str]] = ..., owed: _Optional[_Mapping[str, str]] = ...) -> None: ...

class RestoreOrderRequest(_message.Message):
    __slots__ = ("source", "reference", "note")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    source: str
    reference: str
    note: str
    def __init__(self, source: _Optional[str] = ..., reference: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class RestoreOrderResponse(_message.Message):
    __slots__ = ("is_repeat", "lines")
    IS_REPEAT_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    is_repeat: bool
    lines: _containers.RepeatedCompositeFieldContainer[OrderLine]
    def __init__(self, is_repeat: _Optional[bool] = ..., lines: _Optional[_Iterable[_Union[OrderLine, _Mapping]]] = ...) -> None: ...

class AssignOrderRequest(_message.Message):
    __slots__ = ("request_id", "id", "player", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    player: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ..., player: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class AssignOrderResponse(_message.Message):
    __slots__ = ("line",)
    LINE_FIELD_NUMBER: _ClassVar[int]
    line: OrderLine
    def __init__(self, line: _Optional[_Union[OrderLine, _Mapping]] = ...) -> None: ...
