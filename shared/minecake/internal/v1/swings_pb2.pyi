from minecake.v1 import refusal_pb2 as _refusal_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BatchRequest(_message.Message):
    __slots__ = ("stream_id", "server", "batches", "pace", "streams")
    STREAM_ID_FIELD_NUMBER: _ClassVar[int]
    SERVER_FIELD_NUMBER: _ClassVar[int]
    BATCHES_FIELD_NUMBER: _ClassVar[int]
    PACE_FIELD_NUMBER: _ClassVar[int]
    STREAMS_FIELD_NUMBER: _ClassVar[int]
    stream_id: str
    server: str
    batches: _containers.RepeatedScalarFieldContainer[bytes]
    pace: bytes
    streams: _containers.RepeatedCompositeFieldContainer[BatchRequest]
    def __init__(self, stream_id: _Optional[str] = ..., server: _Optional[str] = ..., batches: _Optional[_Iterable[bytes]] = ..., pace: _Optional[bytes] = ..., streams: _Optional[_Iterable[_Union[BatchRequest, _Mapping]]] = ...) -> None: ...

class BatchAnswer(_message.Message):
    __slots__ = ("frames", "pace", "streams", "unknown")
    FRAMES_FIELD_NUMBER: _ClassVar[int]
    PACE_FIELD_NUMBER: _ClassVar[int]
    STREAMS_FIELD_NUMBER: _ClassVar[int]
    UNKNOWN_FIELD_NUMBER: _ClassVar[int]
    frames: _containers.RepeatedScalarFieldContainer[bytes]
    pace: bytes
    streams: _containers.RepeatedCompositeFieldContainer[BatchAnswer]
    unknown: _refusal_pb2.Refusal
    def __init__(self, frames: _Optional[_Iterable[bytes]] = ..., pace: _Optional[bytes] = ..., streams: _Optional[_Iterable[_Union[BatchAnswer, _Mapping]]] = ..., unknown: _Optional[_Union[_refusal_pb2.Refusal, _Mapping]] = ...) -> None: ...

class CountedSwings(_message.Message):
    __slots__ = ("replica", "holders", "times_us")
    REPLICA_FIELD_NUMBER: _ClassVar[int]
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    TIMES_US_FIELD_NUMBER: _ClassVar[int]
    replica: bytes
    holders: bytes
    times_us: bytes
    def __init__(self, replica: _Optional[bytes] = ..., holders: _Optional[bytes] = ..., times_us: _Optional[bytes] = ...) -> None: ...

class BatchInputs(_message.Message):
    __slots__ = ("digest", "config_version", "at_ms", "terms", "epochs", "spaces", "format")
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    CONFIG_VERSION_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    EPOCHS_FIELD_NUMBER: _ClassVar[int]
    SPACES_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    digest: bytes
    config_version: int
    at_ms: int
    terms: bytes
    epochs: _containers.RepeatedScalarFieldContainer[int]
    spaces: _containers.RepeatedScalarFieldContainer[str]
    format: int
    def __init__(self, digest: _Optional[bytes] = ..., config_version: _Optional[int] = ..., at_ms: _Optional[int] = ..., terms: _Optional[bytes] = ..., epochs: _Optional[_Iterable[int]] = ..., spaces: _Optional[_Iterable[str]] = ..., format: _Optional[int] = ...) -> None: ...

class Gains(_message.Message):
    __slots__ = ("batch_id", "at_ms", "columns", "versions", "format", "game", "timeline", "beat")
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    VERSIONS_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    TIMELINE_FIELD_NUMBER: _ClassVar[int]
    BEAT_FIELD_NUMBER: _ClassVar[int]
    batch_id: str
    at_ms: int
    columns: _containers.RepeatedCompositeFieldContainer[GainColumn]
    versions: _containers.RepeatedCompositeFieldContainer[SpaceVersion]
    format: int
    game: int
    timeline: int
    beat: int
    def __init__(self, batch_id: _Optional[str] = ..., at_ms: _Optional[int] = ..., columns: _Optional[_Iterable[_Union[GainColumn, _Mapping]]] = ..., versions: _Optional[_Iterable[_Union[SpaceVersion, _Mapping]]] = ..., format: _Optional[int] = ..., game: _Optional[int] = ..., timeline: _Optional[int] = ..., beat: _Optional[int] = ...) -> None: ...

class GainColumn(_message.Message):
    __slots__ = ("asset", "holders", "amounts", "proceeds", "payers")
    ASSET_FIELD_NUMBER: _ClassVar[int]
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    AMOUNTS_FIELD_NUMBER: _ClassVar[int]
    PROCEEDS_FIELD_NUMBER: _ClassVar[int]
    PAYERS_FIELD_NUMBER: _ClassVar[int]
    asset: str
    holders: bytes
    amounts: bytes
    proceeds: bytes
    payers: bytes
    def __init__(self, asset: _Optional[str] = ..., holders: _Optional[bytes] = ..., amounts: _Optional[bytes] = ..., proceeds: _Optional[bytes] = ..., payers: _Optional[bytes] = ...) -> None: ...

class SpaceVersion(_message.Message):
    __slots__ = ("space", "epoch", "version")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    space: str
    epoch: int
    version: int
    def __init__(self, space: _Optional[str] = ..., epoch: _Optional[int] = ..., version: _Optional[int] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ("server", "spaces", "space", "session", "x", "y", "z", "block", "value", "streak", "locale", "top_finds", "accent", "worlds", "servers", "batch")
    SERVER_FIELD_NUMBER: _ClassVar[int]
    SPACES_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    STREAK_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    TOP_FINDS_FIELD_NUMBER: _ClassVar[int]
    ACCENT_FIELD_NUMBER: _ClassVar[int]
    WORLDS_FIELD_NUMBER: _ClassVar[int]
    SERVERS_FIELD_NUMBER: _ClassVar[int]
    BATCH_FIELD_NUMBER: _ClassVar[int]
    server: str
    spaces: _containers.RepeatedScalarFieldContainer[str]
    space: bytes
    session: bytes
    x: bytes
    y: bytes
    z: bytes
    block: bytes
    value: bytes
    streak: bytes
    locale: bytes
    top_finds: _containers.RepeatedCompositeFieldContainer[Find]
    accent: bytes
    worlds: _containers.RepeatedScalarFieldContainer[str]
    servers: _containers.RepeatedScalarFieldContainer[str]
    batch: bytes
    def __init__(self, server: _Optional[str] = ..., spaces: _Optional[_Iterable[str]] = ..., space: _Optional[bytes] = ..., session: _Optional[bytes] = ..., x: _Optional[bytes] = ..., y: _Optional[bytes] = ..., z: _Optional[bytes] = ..., block: _Optional[bytes] = ..., value: _Optional[bytes] = ..., streak: _Optional[bytes] = ..., locale: _Optional[bytes] = ..., top_finds: _Optional[_Iterable[_Union[Find, _Mapping]]] = ..., accent: _Optional[bytes] = ..., worlds: _Optional[_Iterable[str]] = ..., servers: _Optional[_Iterable[str]] = ..., batch: _Optional[bytes] = ...) -> None: ...

class Find(_message.Message):
    __slots__ = ("space", "player_name")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    space: str
    player_name: str
    def __init__(self, space: _Optional[str] = ..., player_name: _Optional[str] = ...) -> None: ...

class Cues(_message.Message):
    __slots__ = ("server", "spaces", "rows", "space_ids", "servers", "labels")
    SERVER_FIELD_NUMBER: _ClassVar[int]
    SPACES_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    SPACE_IDS_FIELD_NUMBER: _ClassVar[int]
    SERVERS_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    server: str
    spaces: _containers.RepeatedCompositeFieldContainer[SpaceCues]
    rows: bytes
    space_ids: _containers.RepeatedScalarFieldContainer[str]
    servers: _containers.RepeatedScalarFieldContainer[str]
    labels: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, server: _Optional[str] = ..., spaces: _Optional[_Iterable[_Union[SpaceCues, _Mapping]]] = ..., rows: _Optional[bytes] = ..., space_ids: _Optional[_Iterable[str]] = ..., servers: _Optional[_Iterable[str]] = ..., labels: _Optional[_Iterable[str]] = ...) -> None: ...

class SpaceCues(_message.Message):
    __slots__ = ("space", "chunks", "frame")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    CHUNKS_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    space: str
    chunks: bytes
    frame: bytes
    def __init__(self, space: _Optional[str] = ..., chunks: _Optional[bytes] = ..., frame: _Optional[bytes] = ...) -> None: ...
