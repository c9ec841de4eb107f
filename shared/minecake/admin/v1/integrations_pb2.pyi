from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetListenersRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetListenersResponse(_message.Message):
    __slots__ = ("listeners",)
    LISTENERS_FIELD_NUMBER: _ClassVar[int]
    listeners: _containers.RepeatedCompositeFieldContainer[Listener]
    def __init__(self, listeners: _Optional[_Iterable[_Union[Listener, _Mapping]]] = ...) -> None: ...

class Listener(_message.Message):
    __slots__ = ("name", "port", "outcomes")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PORT_FIELD_NUMBER: _ClassVar[int]
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    name: str
    port: int
    outcomes: _containers.RepeatedCompositeFieldContainer[ListenerOutcome]
    def __init__(self, name: _Optional[str] = ..., port: _Optional[int] = ..., outcomes: _Optional[_Iterable[_Union[ListenerOutcome, _Mapping]]] = ...) -> None: ...

class ListenerOutcome(_message.Message):
    __slots__ = ("outcome", "count", "last_ms", "detail")
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    LAST_MS_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    outcome: str
    count: int
    last_ms: int
    detail: str
    def __init__(self, outcome: _Optional[str] = ..., count: _Optional[int] = ..., last_ms: _Optional[int] = ..., detail: _Optional[str] = ...) -> None: ...

class GetVotesRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetVotesResponse(_message.Message):
    __slots__ = ("sites", "waiting", "party_votes", "party_goal")
    SITES_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    PARTY_VOTES_FIELD_NUMBER: _ClassVar[int]
    PARTY_GOAL_FIELD_NUMBER: _ClassVar[int]
    sites: _containers.RepeatedCompositeFieldContainer[VoteSite]
    waiting: _containers.RepeatedCompositeFieldContainer[WaitingVote]
    party_votes: int
    party_goal: int
    def __init__(self, sites: _Optional[_Iterable[_Union[VoteSite, _Mapping]]] = ..., waiting: _Optional[_Iterable[_Union[WaitingVote, _Mapping]]] = ..., party_votes: _Optional[int] = ..., party_goal: _Optional[int] = ...) -> None: ...

class VoteSite(_message.Message):
    __slots__ = ("key", "service", "votes", "last_ms")
    KEY_FIELD_NUMBER: _ClassVar[int]
    SERVICE_FIELD_NUMBER: _ClassVar[int]
    VOTES_FIELD_NUMBER: _ClassVar[int]
    LAST_MS_FIELD_NUMBER: _ClassVar[int]
    key: str
    service: str
    votes: int
    last_ms: int
    def __init__(self, key: _Optional[str] = ..., service: _Optional[str] = ..., votes: _Optional[int] = ..., last_ms: _Optional[int] = ...) -> None: ...

class WaitingVote(_message.Message):
    __slots__ = ("service", "player_name", "time_ms", "cause")
    SERVICE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    service: str
    player_name: str
    time_ms: int
    cause: str
    def __init__(self, service: _Optional[str] = ..., player_name: _Optional[str] = ..., time_ms: _Optional[int] = ..., cause: _Optional[str] = ...) -> None: ...

class GetWebhooksRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetWebhooksResponse(_message.Message):
    __slots__ = ("webhooks",)
    WEBHOOKS_FIELD_NUMBER: _ClassVar[int]
    webhooks: _containers.RepeatedCompositeFieldContainer[Webhook]
    def __init__(self, webhooks: _Optional[_Iterable[_Union[Webhook, _Mapping]]] = ...) -> None: ...

class Webhook(_message.Message):
    __slots__ = ("key", "format", "events", "state", "waiting", "dropped", "last_sent_ms", "last_error", "last_error_ms", "next_try_ms")
    KEY_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FIELD_NUMBER: _ClassVar[int]
    LAST_SENT_MS_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_MS_FIELD_NUMBER: _ClassVar[int]
    NEXT_TRY_MS_FIELD_NUMBER: _ClassVar[int]
    key: str
    format: str
    events: _containers.RepeatedScalarFieldContainer[str]
    state: str
    waiting: int
    dropped: int
    last_sent_ms: int
    last_error: str
    last_error_ms: int
    next_try_ms: int
    def __init__(self, key: _Optional[str] = ..., format: _Optional[str] = ..., events: _Optional[_Iterable[str]] = ..., state: _Optional[str] = ..., waiting: _Optional[int] = ..., dropped: _Optional[int] = ..., last_sent_ms: _Optional[int] = ..., last_error: _Optional[str] = ..., last_error_ms: _Optional[int] = ..., next_try_ms: _Optional[int] = ...) -> None: ...

class TestWebhookRequest(_message.Message):
    __slots__ = ("request_id", "webhook", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    WEBHOOK_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    webhook: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., webhook: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class TestWebhookResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListServerCommandsRequest(_message.Message):
    __slots__ = ("player", "page")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    player: str
    page: int
    def __init__(self, player: _Optional[str] = ..., page: _Optional[int] = ...) -> None: ...

class ListServerCommandsResponse(_message.Message):
    __slots__ = ("commands", "has_more")
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    HAS_MORE_FIELD_NUMBER: _ClassVar[int]
    commands: _containers.RepeatedCompositeFieldContainer[KeptCommand]
    has_more: bool
    def __init__(self, commands: _Optional[_Iterable[_Union[KeptCommand, _Mapping]]] = ..., has_more: _Optional[bool] = ...) -> None: ...

class KeptCommand(_message.Message):
    __slots__ = ("id", "player_uuid", "player_name", "line", "cause", "state", "server", "error", "earned_ms")
    ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_UUID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SERVER_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    EARNED_MS_FIELD_NUMBER: _ClassVar[int]
    id: int
    player_uuid: str
    player_name: str
    line: str
    cause: str
    state: str
    server: str
    error: str
    earned_ms: int
    def __init__(self, id: _Optional[int] = ..., player_uuid: _Optional[str] = ..., player_name: _Optional[str] = ..., line: _Optional[str] = ..., cause: _Optional[str] = ..., state: _Optional[str] = ..., server: _Optional[str] = ..., error: _Optional[str] = ..., earned_ms: _Optional[int] = ...) -> None: ...

class RetryServerCommandRequest(_message.Message):
    __slots__ = ("request_id", "id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    note: str
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ..., note: _Optional[str] = ...) -> None: ...

class RetryServerCommandResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DiscardServerCommandRequest(_message.Message):
    __slots__ = ("request_id", "id", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    id: int
    note: str
    def __init__(self, request_id: _Optional[str] = ..., id: _Optional[int] = ..., note: _Optional[str] = ...) -> None: ...

class DiscardServerCommandResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
