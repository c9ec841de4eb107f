from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ClickKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CLICK_KIND_UNSPECIFIED: _ClassVar[ClickKind]
    CLICK_KIND_LEFT: _ClassVar[ClickKind]
    CLICK_KIND_SHIFT: _ClassVar[ClickKind]
    CLICK_KIND_RIGHT: _ClassVar[ClickKind]
    CLICK_KIND_DROP: _ClassVar[ClickKind]
CLICK_KIND_UNSPECIFIED: ClickKind
CLICK_KIND_LEFT: ClickKind
CLICK_KIND_SHIFT: ClickKind
CLICK_KIND_RIGHT: ClickKind
CLICK_KIND_DROP: ClickKind

class Reply(_message.Message):
    __slots__ = ("texts", "menu", "actions")
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    MENU_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    texts: _containers.RepeatedScalarFieldContainer[str]
    menu: Menu
    actions: _containers.RepeatedCompositeFieldContainer[Action]
    def __init__(self, texts: _Optional[_Iterable[str]] = ..., menu: _Optional[_Union[Menu, _Mapping]] = ..., actions: _Optional[_Iterable[_Union[Action, _Mapping]]] = ...) -> None: ...

class Menu(_message.Message):
    __slots__ = ("title", "rows", "slots", "refresh_command")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    REFRESH_COMMAND_FIELD_NUMBER: _ClassVar[int]
    title: str
    rows: int
    slots: _containers.RepeatedCompositeFieldContainer[Slot]
    refresh_command: str
    def __init__(self, title: _Optional[str] = ..., rows: _Optional[int] = ..., slots: _Optional[_Iterable[_Union[Slot, _Mapping]]] = ..., refresh_command: _Optional[str] = ...) -> None: ...

class Slot(_message.Message):
    __slots__ = ("index", "icon", "name", "lore", "clicks")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    ICON_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    LORE_FIELD_NUMBER: _ClassVar[int]
    CLICKS_FIELD_NUMBER: _ClassVar[int]
    index: int
    icon: Look
    name: str
    lore: _containers.RepeatedScalarFieldContainer[str]
    clicks: _containers.RepeatedCompositeFieldContainer[Click]
    def __init__(self, index: _Optional[int] = ..., icon: _Optional[_Union[Look, _Mapping]] = ..., name: _Optional[str] = ..., lore: _Optional[_Iterable[str]] = ..., clicks: _Optional[_Iterable[_Union[Click, _Mapping]]] = ...) -> None: ...

class Click(_message.Message):
    __slots__ = ("kind", "command")
    KIND_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    kind: ClickKind
    command: str
    def __init__(self, kind: _Optional[_Union[ClickKind, str]] = ..., command: _Optional[str] = ...) -> None: ...

class Look(_message.Message):
    __slots__ = ("nexo", "vanilla")
    NEXO_FIELD_NUMBER: _ClassVar[int]
    VANILLA_FIELD_NUMBER: _ClassVar[int]
    nexo: str
    vanilla: str
    def __init__(self, nexo: _Optional[str] = ..., vanilla: _Optional[str] = ...) -> None: ...

class Action(_message.Message):
    __slots__ = ("teleport", "kick", "close_menu", "effect")
    TELEPORT_FIELD_NUMBER: _ClassVar[int]
    KICK_FIELD_NUMBER: _ClassVar[int]
    CLOSE_MENU_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    teleport: Teleport
    kick: Kick
    close_menu: CloseMenu
    effect: Effect
    def __init__(self, teleport: _Optional[_Union[Teleport, _Mapping]] = ..., kick: _Optional[_Union[Kick, _Mapping]] = ..., close_menu: _Optional[_Union[CloseMenu, _Mapping]] = ..., effect: _Optional[_Union[Effect, _Mapping]] = ...) -> None: ...

class Teleport(_message.Message):
    __slots__ = ("space", "x", "y", "z", "yaw", "pitch", "epoch")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    YAW_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    space: str
    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    epoch: int
    def __init__(self, space: _Optional[str] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., z: _Optional[float] = ..., yaw: _Optional[float] = ..., pitch: _Optional[float] = ..., epoch: _Optional[int] = ...) -> None: ...

class Place(_message.Message):
    __slots__ = ("space", "x", "y", "z")
    SPACE_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    space: str
    x: float
    y: float
    z: float
    def __init__(self, space: _Optional[str] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., z: _Optional[float] = ...) -> None: ...

class Effect(_message.Message):
    __slots__ = ("id", "level", "seconds")
    ID_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    id: str
    level: int
    seconds: int
    def __init__(self, id: _Optional[str] = ..., level: _Optional[int] = ..., seconds: _Optional[int] = ...) -> None: ...

class Kick(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class CloseMenu(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
