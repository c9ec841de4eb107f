from minecake.v1 import power_pb2 as _power_pb2
from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetScreenRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class GetScreenResponse(_message.Message):
    __slots__ = ("screen",)
    SCREEN_FIELD_NUMBER: _ClassVar[int]
    screen: Screen
    def __init__(self, screen: _Optional[_Union[Screen, _Mapping]] = ...) -> None: ...

class SetPreferencesRequest(_message.Message):
    __slots__ = ("request_id", "session", "sounds", "particles", "announcements", "spatula")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SOUNDS_FIELD_NUMBER: _ClassVar[int]
    PARTICLES_FIELD_NUMBER: _ClassVar[int]
    ANNOUNCEMENTS_FIELD_NUMBER: _ClassVar[int]
    SPATULA_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    sounds: int
    particles: int
    announcements: bool
    spatula: bool
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., sounds: _Optional[int] = ..., particles: _Optional[int] = ..., announcements: _Optional[bool] = ..., spatula: _Optional[bool] = ...) -> None: ...

class SetPreferencesResponse(_message.Message):
    __slots__ = ("preferences", "reply")
    PREFERENCES_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    preferences: Preferences
    reply: _reply_pb2.Reply
    def __init__(self, preferences: _Optional[_Union[Preferences, _Mapping]] = ..., reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...

class Screens(_message.Message):
    __slots__ = ("screens",)
    SCREENS_FIELD_NUMBER: _ClassVar[int]
    screens: _containers.RepeatedCompositeFieldContainer[Screen]
    def __init__(self, screens: _Optional[_Iterable[_Union[Screen, _Mapping]]] = ...) -> None: ...

class Screen(_message.Message):
    __slots__ = ("session", "pickaxe", "inventory", "boss_bars", "preferences", "prefix", "effects", "placeholders", "pills", "gear")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PICKAXE_FIELD_NUMBER: _ClassVar[int]
    INVENTORY_FIELD_NUMBER: _ClassVar[int]
    BOSS_BARS_FIELD_NUMBER: _ClassVar[int]
    PREFERENCES_FIELD_NUMBER: _ClassVar[int]
    PREFIX_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    PLACEHOLDERS_FIELD_NUMBER: _ClassVar[int]
    PILLS_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    session: int
    pickaxe: Pickaxe
    inventory: Inventory
    boss_bars: BossBars
    preferences: Preferences
    prefix: str
    effects: Effects
    placeholders: Placeholders
    pills: Pills
    gear: Gear
    def __init__(self, session: _Optional[int] = ..., pickaxe: _Optional[_Union[Pickaxe, _Mapping]] = ..., inventory: _Optional[_Union[Inventory, _Mapping]] = ..., boss_bars: _Optional[_Union[BossBars, _Mapping]] = ..., preferences: _Optional[_Union[Preferences, _Mapping]] = ..., prefix: _Optional[str] = ..., effects: _Optional[_Union[Effects, _Mapping]] = ..., placeholders: _Optional[_Union[Placeholders, _Mapping]] = ..., pills: _Optional[_Union[Pills, _Mapping]] = ..., gear: _Optional[_Union[Gear, _Mapping]] = ...) -> None: ...

class Gear(_message.Message):
    __slots__ = ("items",)
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    items: _containers.RepeatedCompositeFieldContainer[GearItem]
    def __init__(self, items: _Optional[_Iterable[_Union[GearItem, _Mapping]]] = ...) -> None: ...

class GearItem(_message.Message):
    __slots__ = ("id", "slot", "look", "name", "lore", "powers", "menu_command")
    ID_FIELD_NUMBER: _ClassVar[int]
    SLOT_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    LORE_FIELD_NUMBER: _ClassVar[int]
    POWERS_FIELD_NUMBER: _ClassVar[int]
    MENU_COMMAND_FIELD_NUMBER: _ClassVar[int]
    id: str
    slot: str
    look: _reply_pb2.Look
    name: str
    lore: _containers.RepeatedScalarFieldContainer[str]
    powers: _containers.RepeatedCompositeFieldContainer[_power_pb2.Power]
    menu_command: str
    def __init__(self, id: _Optional[str] = ..., slot: _Optional[str] = ..., look: _Optional[_Union[_reply_pb2.Look, _Mapping]] = ..., name: _Optional[str] = ..., lore: _Optional[_Iterable[str]] = ..., powers: _Optional[_Iterable[_Union[_power_pb2.Power, _Mapping]]] = ..., menu_command: _Optional[str] = ...) -> None: ...

class Effects(_message.Message):
    __slots__ = ("effects", "names")
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    effects: _containers.RepeatedCompositeFieldContainer[_reply_pb2.Effect]
    names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, effects: _Optional[_Iterable[_Union[_reply_pb2.Effect, _Mapping]]] = ..., names: _Optional[_Iterable[str]] = ...) -> None: ...

class Placeholders(_message.Message):
    __slots__ = ("names", "values")
    NAMES_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    names: _containers.RepeatedScalarFieldContainer[str]
    values: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, names: _Optional[_Iterable[str]] = ..., values: _Optional[_Iterable[str]] = ...) -> None: ...

class Pills(_message.Message):
    __slots__ = ("names", "values", "colours")
    NAMES_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    COLOURS_FIELD_NUMBER: _ClassVar[int]
    names: _containers.RepeatedScalarFieldContainer[str]
    values: _containers.RepeatedScalarFieldContainer[str]
    colours: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, names: _Optional[_Iterable[str]] = ..., values: _Optional[_Iterable[str]] = ..., colours: _Optional[_Iterable[str]] = ...) -> None: ...

class Pickaxe(_message.Message):
    __slots__ = ("look", "name", "lore", "colour", "custom_model_data", "efficiency", "break_speed")
    LOOK_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    LORE_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_MODEL_DATA_FIELD_NUMBER: _ClassVar[int]
    EFFICIENCY_FIELD_NUMBER: _ClassVar[int]
    BREAK_SPEED_FIELD_NUMBER: _ClassVar[int]
    look: _reply_pb2.Look
    name: str
    lore: _containers.RepeatedScalarFieldContainer[str]
    colour: str
    custom_model_data: int
    efficiency: int
    break_speed: float
    def __init__(self, look: _Optional[_Union[_reply_pb2.Look, _Mapping]] = ..., name: _Optional[str] = ..., lore: _Optional[_Iterable[str]] = ..., colour: _Optional[str] = ..., custom_model_data: _Optional[int] = ..., efficiency: _Optional[int] = ..., break_speed: _Optional[float] = ...) -> None: ...

class Inventory(_message.Message):
    __slots__ = ("items", "counts")
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    items: _containers.RepeatedScalarFieldContainer[str]
    counts: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, items: _Optional[_Iterable[str]] = ..., counts: _Optional[_Iterable[int]] = ...) -> None: ...

class BossBars(_message.Message):
    __slots__ = ("bars",)
    BARS_FIELD_NUMBER: _ClassVar[int]
    bars: _containers.RepeatedCompositeFieldContainer[BossBar]
    def __init__(self, bars: _Optional[_Iterable[_Union[BossBar, _Mapping]]] = ...) -> None: ...

class BossBar(_message.Message):
    __slots__ = ("id", "text", "colour", "start_ms", "end_ms", "progress")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    START_MS_FIELD_NUMBER: _ClassVar[int]
    END_MS_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    colour: str
    start_ms: int
    end_ms: int
    progress: float
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., colour: _Optional[str] = ..., start_ms: _Optional[int] = ..., end_ms: _Optional[int] = ..., progress: _Optional[float] = ...) -> None: ...

class Preferences(_message.Message):
    __slots__ = ("sounds", "particles", "announcements", "spatula")
    SOUNDS_FIELD_NUMBER: _ClassVar[int]
    PARTICLES_FIELD_NUMBER: _ClassVar[int]
    ANNOUNCEMENTS_FIELD_NUMBER: _ClassVar[int]
    SPATULA_FIELD_NUMBER: _ClassVar[int]
    sounds: int
    particles: int
    announcements: bool
    spatula: bool
    def __init__(self, sounds: _Optional[int] = ..., particles: _Optional[int] = ..., announcements: _Optional[bool] = ..., spatula: _Optional[bool] = ...) -> None: ...
