from minecake.v1 import airdrop_pb2 as _airdrop_pb2
from minecake.v1 import cue_pb2 as _cue_pb2
from minecake.v1 import inventory_pb2 as _inventory_pb2
from minecake.v1 import mining_pb2 as _mining_pb2
from minecake.v1 import refusal_pb2 as _refusal_pb2
from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import screen_pb2 as _screen_pb2
from minecake.v1 import server_command_pb2 as _server_command_pb2
from minecake.v1 import terrain_pb2 as _terrain_pb2
from minecake.v1 import travel_pb2 as _travel_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ProxyFrame(_message.Message):
    __slots__ = ("hello", "swings", "subscribe", "unsubscribe", "positions")
    HELLO_FIELD_NUMBER: _ClassVar[int]
    SWINGS_FIELD_NUMBER: _ClassVar[int]
    SUBSCRIBE_FIELD_NUMBER: _ClassVar[int]
    UNSUBSCRIBE_FIELD_NUMBER: _ClassVar[int]
    POSITIONS_FIELD_NUMBER: _ClassVar[int]
    hello: Hello
    swings: _mining_pb2.SwingBatch
    subscribe: Subscription
    unsubscribe: Subscription
    positions: _travel_pb2.Positions
    def __init__(self, hello: _Optional[_Union[Hello, _Mapping]] = ..., swings: _Optional[_Union[_mining_pb2.SwingBatch, _Mapping]] = ..., subscribe: _Optional[_Union[Subscription, _Mapping]] = ..., unsubscribe: _Optional[_Union[Subscription, _Mapping]] = ..., positions: _Optional[_Union[_travel_pb2.Positions, _Mapping]] = ...) -> None: ...

class BackendFrame(_message.Message):
    __slots__ = ("welcome", "results", "failure", "subscribed", "changes", "resync", "cues", "notice", "moment", "manifest_changed", "refusal", "screens", "dropped", "stack_gone", "airdrop", "airdrop_claimed", "server_commands_waiting")
    WELCOME_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    FAILURE_FIELD_NUMBER: _ClassVar[int]
    SUBSCRIBED_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    RESYNC_FIELD_NUMBER: _ClassVar[int]
    CUES_FIELD_NUMBER: _ClassVar[int]
    NOTICE_FIELD_NUMBER: _ClassVar[int]
    MOMENT_FIELD_NUMBER: _ClassVar[int]
    MANIFEST_CHANGED_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    SCREENS_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FIELD_NUMBER: _ClassVar[int]
    STACK_GONE_FIELD_NUMBER: _ClassVar[int]
    AIRDROP_FIELD_NUMBER: _ClassVar[int]
    AIRDROP_CLAIMED_FIELD_NUMBER: _ClassVar[int]
    SERVER_COMMANDS_WAITING_FIELD_NUMBER: _ClassVar[int]
    welcome: Welcome
    results: _mining_pb2.SwingResults
    failure: _mining_pb2.BatchFailure
    subscribed: Subscribed
    changes: _terrain_pb2.BlockChanges
    resync: Resync
    cues: _cue_pb2.BreakCues
    notice: Notice
    moment: _cue_pb2.Moment
    manifest_changed: ManifestChanged
    refusal: _refusal_pb2.Refusal
    screens: _screen_pb2.Screens
    dropped: _inventory_pb2.DroppedStack
    stack_gone: _inventory_pb2.StackGone
    airdrop: _airdrop_pb2.AirdropLanded
    airdrop_claimed: _airdrop_pb2.AirdropClaimed
    server_commands_waiting: _server_command_pb2.ServerCommandsWaiting
    def __init__(self, welcome: _Optional[_Union[Welcome, _Mapping]] = ..., results: _Optional[_Union[_mining_pb2.SwingResults, _Mapping]] = ..., failure: _Optional[_Union[_mining_pb2.BatchFailure, _Mapping]] = ..., subscribed: _Optional[_Union[Subscribed, _Mapping]] = ..., changes: _Optional[_Union[_terrain_pb2.BlockChanges, _Mapping]] = ..., resync: _Optional[_Union[Resync, _Mapping]] = ..., cues: _Optional[_Union[_cue_pb2.BreakCues, _Mapping]] = ..., notice: _Optional[_Union[Notice, _Mapping]] = ..., moment: _Optional[_Union[_cue_pb2.Moment, _Mapping]] = ..., manifest_changed: _Optional[_Union[ManifestChanged, _Mapping]] = ..., refusal: _Optional[_Union[_refusal_pb2.Refusal, _Mapping]] = ..., screens: _Optional[_Union[_screen_pb2.Screens, _Mapping]] = ..., dropped: _Optional[_Union[_inventory_pb2.DroppedStack, _Mapping]] = ..., stack_gone: _Optional[_Union[_inventory_pb2.StackGone, _Mapping]] = ..., airdrop: _Optional[_Union[_airdrop_pb2.AirdropLanded, _Mapping]] = ..., airdrop_claimed: _Optional[_Union[_airdrop_pb2.AirdropClaimed, _Mapping]] = ..., server_commands_waiting: _Optional[_Union[_server_command_pb2.ServerCommandsWaiting, _Mapping]] = ...) -> None: ...

class Hello(_message.Message):
    __slots__ = ("server", "stream_id")
    SERVER_FIELD_NUMBER: _ClassVar[int]
    STREAM_ID_FIELD_NUMBER: _ClassVar[int]
    server: str
    stream_id: str
    def __init__(self, server: _Optional[str] = ..., stream_id: _Optional[str] = ...) -> None: ...

class Welcome(_message.Message):
    __slots__ = ("stream_id", "time_ms", "manifest_version")
    STREAM_ID_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    MANIFEST_VERSION_FIELD_NUMBER: _ClassVar[int]
    stream_id: str
    time_ms: int
    manifest_version: int
    def __init__(self, stream_id: _Optional[str] = ..., time_ms: _Optional[int] = ..., manifest_version: _Optional[int] = ...) -> None: ...

class Subscription(_message.Message):
    __slots__ = ("space", "chunks", "tag", "view")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    CHUNKS_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    space: str
    chunks: _containers.RepeatedCompositeFieldContainer[_terrain_pb2.ChunkPosition]
    tag: int
    view: _terrain_pb2.View
    def __init__(self, space: _Optional[str] = ..., chunks: _Optional[_Iterable[_Union[_terrain_pb2.ChunkPosition, _Mapping]]] = ..., tag: _Optional[int] = ..., view: _Optional[_Union[_terrain_pb2.View, str]] = ...) -> None: ...

class Subscribed(_message.Message):
    __slots__ = ("tag", "space", "epoch", "refusal")
    TAG_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    tag: int
    space: str
    epoch: int
    refusal: _refusal_pb2.Refusal
    def __init__(self, tag: _Optional[int] = ..., space: _Optional[str] = ..., epoch: _Optional[int] = ..., refusal: _Optional[_Union[_refusal_pb2.Refusal, _Mapping]] = ...) -> None: ...

class Resync(_message.Message):
    __slots__ = ("space", "epoch")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    space: str
    epoch: int
    def __init__(self, space: _Optional[str] = ..., epoch: _Optional[int] = ...) -> None: ...

class Notice(_message.Message):
    __slots__ = ("session", "reply")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    session: int
    reply: _reply_pb2.Reply
    def __init__(self, session: _Optional[int] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class ManifestChanged(_message.Message):
    __slots__ = ("version",)
    VERSION_FIELD_NUMBER: _ClassVar[int]
    version: int
    def __init__(self, version: _Optional[int] = ...) -> None: ...
