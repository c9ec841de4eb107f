from minecake.admin.v1 import scope_pb2 as _scope_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ListWorldsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListWorldsResponse(_message.Message):
    __slots__ = ("worlds", "order_revision")
    WORLDS_FIELD_NUMBER: _ClassVar[int]
    ORDER_REVISION_FIELD_NUMBER: _ClassVar[int]
    worlds: _containers.RepeatedCompositeFieldContainer[World]
    order_revision: str
    def __init__(self, worlds: _Optional[_Iterable[_Union[World, _Mapping]]] = ..., order_revision: _Optional[str] = ...) -> None: ...

class World(_message.Message):
    __slots__ = ("key", "position", "required_rank", "settings", "inherited", "revision", "epoch", "awaits_regeneration")
    class SettingsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class InheritedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KEY_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    REQUIRED_RANK_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    INHERITED_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    AWAITS_REGENERATION_FIELD_NUMBER: _ClassVar[int]
    key: str
    position: int
    required_rank: int
    settings: _containers.ScalarMap[str, str]
    inherited: _containers.ScalarMap[str, str]
    revision: str
    epoch: int
    awaits_regeneration: bool
    def __init__(self, key: _Optional[str] = ..., position: _Optional[int] = ..., required_rank: _Optional[int] = ..., settings: _Optional[_Mapping[str, str]] = ..., inherited: _Optional[_Mapping[str, str]] = ..., revision: _Optional[str] = ..., epoch: _Optional[int] = ..., awaits_regeneration: _Optional[bool] = ...) -> None: ...

class SaveWorldRequest(_message.Message):
    __slots__ = ("request_id", "key", "revision", "settings", "regenerate", "note")
    class SettingsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    REGENERATE_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    key: str
    revision: str
    settings: _containers.ScalarMap[str, str]
    regenerate: bool
    note: str
    def __init__(self, request_id: _Optional[str] = ..., key: _Optional[str] = ..., revision: _Optional[str] = ..., settings: _Optional[_Mapping[str, str]] = ..., regenerate: _Optional[bool] = ..., note: _Optional[str] = ...) -> None: ...

class SaveWorldResponse(_message.Message):
    __slots__ = ("applied",)
    APPLIED_FIELD_NUMBER: _ClassVar[int]
    applied: Applied
    def __init__(self, applied: _Optional[_Union[Applied, _Mapping]] = ...) -> None: ...

class ReorderWorldsRequest(_message.Message):
    __slots__ = ("request_id", "order", "order_revision", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    ORDER_REVISION_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    order: _containers.RepeatedScalarFieldContainer[str]
    order_revision: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., order: _Optional[_Iterable[str]] = ..., order_revision: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class ReorderWorldsResponse(_message.Message):
    __slots__ = ("applied",)
    APPLIED_FIELD_NUMBER: _ClassVar[int]
    applied: Applied
    def __init__(self, applied: _Optional[_Union[Applied, _Mapping]] = ...) -> None: ...

class RegenerateWorldRequest(_message.Message):
    __slots__ = ("request_id", "key", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    key: str
    note: str
    def __init__(self, request_id: _Optional[str] = ..., key: _Optional[str] = ..., note: _Optional[str] = ...) -> None: ...

class RegenerateWorldResponse(_message.Message):
    __slots__ = ("epoch",)
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    epoch: int
    def __init__(self, epoch: _Optional[int] = ...) -> None: ...

class ExportConfigRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ExportConfigResponse(_message.Message):
    __slots__ = ("version", "files", "console_edits")
    class FilesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    VERSION_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    CONSOLE_EDITS_FIELD_NUMBER: _ClassVar[int]
    version: int
    files: _containers.ScalarMap[str, str]
    console_edits: _containers.RepeatedCompositeFieldContainer[Change]
    def __init__(self, version: _Optional[int] = ..., files: _Optional[_Mapping[str, str]] = ..., console_edits: _Optional[_Iterable[_Union[Change, _Mapping]]] = ...) -> None: ...

class ImportConfigRequest(_message.Message):
    __slots__ = ("request_id", "files", "regenerate", "note")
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
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    files: _containers.ScalarMap[str, bytes]
    regenerate: bool
    note: str
    def __init__(self, request_id: _Optional[str] = ..., files: _Optional[_Mapping[str, bytes]] = ..., regenerate: _Optional[bool] = ..., note: _Optional[str] = ...) -> None: ...

class ImportConfigResponse(_message.Message):
    __slots__ = ("applied",)
    APPLIED_FIELD_NUMBER: _ClassVar[int]
    applied: Applied
    def __init__(self, applied: _Optional[_Union[Applied, _Mapping]] = ...) -> None: ...

class ApplyConfigRequest(_message.Message):
    __slots__ = ("request_id", "files", "regenerate", "overwrite", "note")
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
    OVERWRITE_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    files: _containers.ScalarMap[str, bytes]
    regenerate: bool
    overwrite: bool
    note: str
    def __init__(self, request_id: _Optional[str] = ..., files: _Optional[_Mapping[str, bytes]] = ..., regenerate: _Optional[bool] = ..., overwrite: _Optional[bool] = ..., note: _Optional[str] = ...) -> None: ...

class ApplyConfigResponse(_message.Message):
    __slots__ = ("applied",)
    APPLIED_FIELD_NUMBER: _ClassVar[int]
    applied: Applied
    def __init__(self, applied: _Optional[_Union[Applied, _Mapping]] = ...) -> None: ...

class ReloadConfigRequest(_message.Message):
    __slots__ = ("request_id", "regenerate", "overwrite", "note")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    REGENERATE_FIELD_NUMBER: _ClassVar[int]
    OVERWRITE_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    regenerate: bool
    overwrite: bool
    note: str
    def __init__(self, request_id: _Optional[str] = ..., regenerate: _Optional[bool] = ..., overwrite: _Optional[bool] = ..., note: _Optional[str] = ...) -> None: ...

class ReloadConfigResponse(_message.Message):
    __slots__ = ("applied",)
    APPLIED_FIELD_NUMBER: _ClassVar[int]
    applied: Applied
    def __init__(self, applied: _Optional[_Union[Applied, _Mapping]] = ...) -> None: ...

class Applied(_message.Message):
    __slots__ = ("version", "regenerated", "awaiting_regeneration", "kept")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    REGENERATED_FIELD_NUMBER: _ClassVar[int]
    AWAITING_REGENERATION_FIELD_NUMBER: _ClassVar[int]
    KEPT_FIELD_NUMBER: _ClassVar[int]
    version: int
    regenerated: _containers.RepeatedScalarFieldContainer[str]
    awaiting_regeneration: _containers.RepeatedScalarFieldContainer[str]
    kept: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, version: _Optional[int] = ..., regenerated: _Optional[_Iterable[str]] = ..., awaiting_regeneration: _Optional[_Iterable[str]] = ..., kept: _Optional[_Iterable[str]] = ...) -> None: ...

class Change(_message.Message):
    __slots__ = ("setting", "before", "after")
    SETTING_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    setting: str
    before: str
    after: str
    def __init__(self, setting: _Optional[str] = ..., before: _Optional[str] = ..., after: _Optional[str] = ...) -> None: ...

class PreviewChangeRequest(_message.Message):
    __slots__ = ("world", "order", "files")
    WORLD_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    world: SaveWorldRequest
    order: ReorderWorldsRequest
    files: ImportConfigRequest
    def __init__(self, world: _Optional[_Union[SaveWorldRequest, _Mapping]] = ..., order: _Optional[_Union[ReorderWorldsRequest, _Mapping]] = ..., files: _Optional[_Union[ImportConfigRequest, _Mapping]] = ...) -> None: ...

class PreviewChangeResponse(_message.Message):
    __slots__ = ("changes", "regenerates", "figures")
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    REGENERATES_FIELD_NUMBER: _ClassVar[int]
    FIGURES_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[Change]
    regenerates: _containers.RepeatedScalarFieldContainer[str]
    figures: _containers.RepeatedCompositeFieldContainer[Figure]
    def __init__(self, changes: _Optional[_Iterable[_Union[Change, _Mapping]]] = ..., regenerates: _Optional[_Iterable[str]] = ..., figures: _Optional[_Iterable[_Union[Figure, _Mapping]]] = ...) -> None: ...

class Figure(_message.Message):
    __slots__ = ("kind", "key", "names", "before", "after")
    class NamesEntry(_message.Message):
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
    before: float
    after: float
    def __init__(self, kind: _Optional[str] = ..., key: _Optional[str] = ..., names: _Optional[_Mapping[str, str]] = ..., before: _Optional[float] = ..., after: _Optional[float] = ...) -> None: ...
