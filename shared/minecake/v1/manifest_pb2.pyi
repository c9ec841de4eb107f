from minecake.v1 import cue_pb2 as _cue_pb2
from minecake.v1 import reply_pb2 as _reply_pb2
from minecake.v1 import terrain_pb2 as _terrain_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetManifestRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetManifestResponse(_message.Message):
    __slots__ = ("manifest",)
    MANIFEST_FIELD_NUMBER: _ClassVar[int]
    manifest: Manifest
    def __init__(self, manifest: _Optional[_Union[Manifest, _Mapping]] = ...) -> None: ...

class Manifest(_message.Message):
    __slots__ = ("version", "worlds", "items", "currencies", "ranks", "commands", "break_styles", "glyphs", "swing_limits", "break_speed", "pickaxe_rules", "unavailable_texts", "accent_styles", "pill_styles", "koth_zone", "grade_permissions", "sidebars")
    class GlyphsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class UnavailableTextsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class SidebarsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Sidebar
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Sidebar, _Mapping]] = ...) -> None: ...
    VERSION_FIELD_NUMBER: _ClassVar[int]
    WORLDS_FIELD_NUMBER: _ClassVar[int]
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    CURRENCIES_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    BREAK_STYLES_FIELD_NUMBER: _ClassVar[int]
    GLYPHS_FIELD_NUMBER: _ClassVar[int]
    SWING_LIMITS_FIELD_NUMBER: _ClassVar[int]
    BREAK_SPEED_FIELD_NUMBER: _ClassVar[int]
    PICKAXE_RULES_FIELD_NUMBER: _ClassVar[int]
    UNAVAILABLE_TEXTS_FIELD_NUMBER: _ClassVar[int]
    ACCENT_STYLES_FIELD_NUMBER: _ClassVar[int]
    PILL_STYLES_FIELD_NUMBER: _ClassVar[int]
    KOTH_ZONE_FIELD_NUMBER: _ClassVar[int]
    GRADE_PERMISSIONS_FIELD_NUMBER: _ClassVar[int]
    SIDEBARS_FIELD_NUMBER: _ClassVar[int]
    version: int
    worlds: _containers.RepeatedCompositeFieldContainer[WorldInfo]
    items: _containers.RepeatedCompositeFieldContainer[ItemInfo]
    currencies: _containers.RepeatedCompositeFieldContainer[CurrencyInfo]
    ranks: _containers.RepeatedCompositeFieldContainer[RankInfo]
    commands: _containers.RepeatedCompositeFieldContainer[CommandInfo]
    break_styles: _containers.RepeatedCompositeFieldContainer[_cue_pb2.BreakStyle]
    glyphs: _containers.ScalarMap[str, str]
    swing_limits: SwingLimits
    break_speed: float
    pickaxe_rules: PickaxeRules
    unavailable_texts: _containers.ScalarMap[str, str]
    accent_styles: _containers.RepeatedCompositeFieldContainer[_cue_pb2.AccentStyle]
    pill_styles: _containers.RepeatedCompositeFieldContainer[PillStyle]
    koth_zone: KothZone
    grade_permissions: _containers.RepeatedScalarFieldContainer[str]
    sidebars: _containers.MessageMap[str, Sidebar]
    def __init__(self, version: _Optional[int] = ..., worlds: _Optional[_Iterable[_Union[WorldInfo, _Mapping]]] = ..., items: _Optional[_Iterable[_Union[ItemInfo, _Mapping]]] = ..., currencies: _Optional[_Iterable[_Union[CurrencyInfo, _Mapping]]] = ..., ranks: _Optional[_Iterable[_Union[RankInfo, _Mapping]]] = ..., commands: _Optional[_Iterable[_Union[CommandInfo, _Mapping]]] = ..., break_styles: _Optional[_Iterable[_Union[_cue_pb2.BreakStyle, _Mapping]]] = ..., glyphs: _Optional[_Mapping[str, str]] = ..., swing_limits: _Optional[_Union[SwingLimits, _Mapping]] = ..., break_speed: _Optional[float] = ..., pickaxe_rules: _Optional[_Union[PickaxeRules, _Mapping]] = ..., unavailable_texts: _Optional[_Mapping[str, str]] = ..., accent_styles: _Optional[_Iterable[_Union[_cue_pb2.AccentStyle, _Mapping]]] = ..., pill_styles: _Optional[_Iterable[_Union[PillStyle, _Mapping]]] = ..., koth_zone: _Optional[_Union[KothZone, _Mapping]] = ..., grade_permissions: _Optional[_Iterable[str]] = ..., sidebars: _Optional[_Mapping[str, Sidebar]] = ...) -> None: ...

class Sidebar(_message.Message):
    __slots__ = ("title", "lines")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    title: str
    lines: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, title: _Optional[str] = ..., lines: _Optional[_Iterable[str]] = ...) -> None: ...

class KothZone(_message.Message):
    __slots__ = ("at", "radius", "height")
    AT_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    at: _reply_pb2.Place
    radius: float
    height: float
    def __init__(self, at: _Optional[_Union[_reply_pb2.Place, _Mapping]] = ..., radius: _Optional[float] = ..., height: _Optional[float] = ...) -> None: ...

class PillStyle(_message.Message):
    __slots__ = ("name", "names", "icon", "colour")
    class NamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    ICON_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    name: str
    names: _containers.ScalarMap[str, str]
    icon: str
    colour: str
    def __init__(self, name: _Optional[str] = ..., names: _Optional[_Mapping[str, str]] = ..., icon: _Optional[str] = ..., colour: _Optional[str] = ...) -> None: ...

class WorldInfo(_message.Message):
    __slots__ = ("key", "names", "colour", "icon", "required_rank", "environment", "hardness", "rules", "space", "anti_xray", "jar")
    class NamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KEY_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    ICON_FIELD_NUMBER: _ClassVar[int]
    REQUIRED_RANK_FIELD_NUMBER: _ClassVar[int]
    ENVIRONMENT_FIELD_NUMBER: _ClassVar[int]
    HARDNESS_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    ANTI_XRAY_FIELD_NUMBER: _ClassVar[int]
    JAR_FIELD_NUMBER: _ClassVar[int]
    key: str
    names: _containers.ScalarMap[str, str]
    colour: str
    icon: _reply_pb2.Look
    required_rank: int
    environment: str
    hardness: float
    rules: StandingRules
    space: _terrain_pb2.Space
    anti_xray: AntiXray
    jar: _reply_pb2.Place
    def __init__(self, key: _Optional[str] = ..., names: _Optional[_Mapping[str, str]] = ..., colour: _Optional[str] = ..., icon: _Optional[_Union[_reply_pb2.Look, _Mapping]] = ..., required_rank: _Optional[int] = ..., environment: _Optional[str] = ..., hardness: _Optional[float] = ..., rules: _Optional[_Union[StandingRules, _Mapping]] = ..., space: _Optional[_Union[_terrain_pb2.Space, _Mapping]] = ..., anti_xray: _Optional[_Union[AntiXray, _Mapping]] = ..., jar: _Optional[_Union[_reply_pb2.Place, _Mapping]] = ...) -> None: ...

class AntiXray(_message.Message):
    __slots__ = ("engine_mode", "max_block_height", "hidden_blocks", "replacement_blocks", "paper_world_yml")
    ENGINE_MODE_FIELD_NUMBER: _ClassVar[int]
    MAX_BLOCK_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    REPLACEMENT_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    PAPER_WORLD_YML_FIELD_NUMBER: _ClassVar[int]
    engine_mode: int
    max_block_height: int
    hidden_blocks: _containers.RepeatedScalarFieldContainer[str]
    replacement_blocks: _containers.RepeatedScalarFieldContainer[str]
    paper_world_yml: str
    def __init__(self, engine_mode: _Optional[int] = ..., max_block_height: _Optional[int] = ..., hidden_blocks: _Optional[_Iterable[str]] = ..., replacement_blocks: _Optional[_Iterable[str]] = ..., paper_world_yml: _Optional[str] = ...) -> None: ...

class PickaxeRules(_message.Message):
    __slots__ = ("slot", "unbreakable", "no_dropping", "no_storing", "no_off_hand", "only_tool")
    SLOT_FIELD_NUMBER: _ClassVar[int]
    UNBREAKABLE_FIELD_NUMBER: _ClassVar[int]
    NO_DROPPING_FIELD_NUMBER: _ClassVar[int]
    NO_STORING_FIELD_NUMBER: _ClassVar[int]
    NO_OFF_HAND_FIELD_NUMBER: _ClassVar[int]
    ONLY_TOOL_FIELD_NUMBER: _ClassVar[int]
    slot: int
    unbreakable: bool
    no_dropping: bool
    no_storing: bool
    no_off_hand: bool
    only_tool: bool
    def __init__(self, slot: _Optional[int] = ..., unbreakable: _Optional[bool] = ..., no_dropping: _Optional[bool] = ..., no_storing: _Optional[bool] = ..., no_off_hand: _Optional[bool] = ..., only_tool: _Optional[bool] = ...) -> None: ...

class StandingRules(_message.Message):
    __slots__ = ("no_mobs", "no_weather", "no_daylight_cycle", "no_block_updates", "no_placing", "no_block_drops")
    NO_MOBS_FIELD_NUMBER: _ClassVar[int]
    NO_WEATHER_FIELD_NUMBER: _ClassVar[int]
    NO_DAYLIGHT_CYCLE_FIELD_NUMBER: _ClassVar[int]
    NO_BLOCK_UPDATES_FIELD_NUMBER: _ClassVar[int]
    NO_PLACING_FIELD_NUMBER: _ClassVar[int]
    NO_BLOCK_DROPS_FIELD_NUMBER: _ClassVar[int]
    no_mobs: bool
    no_weather: bool
    no_daylight_cycle: bool
    no_block_updates: bool
    no_placing: bool
    no_block_drops: bool
    def __init__(self, no_mobs: _Optional[bool] = ..., no_weather: _Optional[bool] = ..., no_daylight_cycle: _Optional[bool] = ..., no_block_updates: _Optional[bool] = ..., no_placing: _Optional[bool] = ..., no_block_drops: _Optional[bool] = ...) -> None: ...

class ItemInfo(_message.Message):
    __slots__ = ("id", "names", "colour", "look", "base_price", "recipe", "effect", "stack_names", "lore", "use_command")
    class NamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class RecipeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class StackNamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class LoreEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    BASE_PRICE_FIELD_NUMBER: _ClassVar[int]
    RECIPE_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    STACK_NAMES_FIELD_NUMBER: _ClassVar[int]
    LORE_FIELD_NUMBER: _ClassVar[int]
    USE_COMMAND_FIELD_NUMBER: _ClassVar[int]
    id: str
    names: _containers.ScalarMap[str, str]
    colour: str
    look: _reply_pb2.Look
    base_price: str
    recipe: _containers.ScalarMap[str, int]
    effect: _reply_pb2.Effect
    stack_names: _containers.ScalarMap[str, str]
    lore: _containers.ScalarMap[str, str]
    use_command: str
    def __init__(self, id: _Optional[str] = ..., names: _Optional[_Mapping[str, str]] = ..., colour: _Optional[str] = ..., look: _Optional[_Union[_reply_pb2.Look, _Mapping]] = ..., base_price: _Optional[str] = ..., recipe: _Optional[_Mapping[str, int]] = ..., effect: _Optional[_Union[_reply_pb2.Effect, _Mapping]] = ..., stack_names: _Optional[_Mapping[str, str]] = ..., lore: _Optional[_Mapping[str, str]] = ..., use_command: _Optional[str] = ...) -> None: ...

class CurrencyInfo(_message.Message):
    __slots__ = ("id", "names", "colour", "symbol", "payable")
    class NamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    SYMBOL_FIELD_NUMBER: _ClassVar[int]
    PAYABLE_FIELD_NUMBER: _ClassVar[int]
    id: str
    names: _containers.ScalarMap[str, str]
    colour: str
    symbol: str
    payable: bool
    def __init__(self, id: _Optional[str] = ..., names: _Optional[_Mapping[str, str]] = ..., colour: _Optional[str] = ..., symbol: _Optional[str] = ..., payable: _Optional[bool] = ...) -> None: ...

class RankInfo(_message.Message):
    __slots__ = ("number", "key", "names", "colour", "zone_width", "zone_height", "efficiency", "double_percent", "sale_multiplier", "cost_cookies", "cost_items")
    class NamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class CostItemsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    ZONE_WIDTH_FIELD_NUMBER: _ClassVar[int]
    ZONE_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    EFFICIENCY_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_PERCENT_FIELD_NUMBER: _ClassVar[int]
    SALE_MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    COST_COOKIES_FIELD_NUMBER: _ClassVar[int]
    COST_ITEMS_FIELD_NUMBER: _ClassVar[int]
    number: int
    key: str
    names: _containers.ScalarMap[str, str]
    colour: str
    zone_width: int
    zone_height: int
    efficiency: int
    double_percent: str
    sale_multiplier: str
    cost_cookies: str
    cost_items: _containers.ScalarMap[str, int]
    def __init__(self, number: _Optional[int] = ..., key: _Optional[str] = ..., names: _Optional[_Mapping[str, str]] = ..., colour: _Optional[str] = ..., zone_width: _Optional[int] = ..., zone_height: _Optional[int] = ..., efficiency: _Optional[int] = ..., double_percent: _Optional[str] = ..., sale_multiplier: _Optional[str] = ..., cost_cookies: _Optional[str] = ..., cost_items: _Optional[_Mapping[str, int]] = ...) -> None: ...

class CommandInfo(_message.Message):
    __slots__ = ("key", "names", "permission", "shown_names", "accented_names")
    class ShownNamesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KEY_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    PERMISSION_FIELD_NUMBER: _ClassVar[int]
    SHOWN_NAMES_FIELD_NUMBER: _ClassVar[int]
    ACCENTED_NAMES_FIELD_NUMBER: _ClassVar[int]
    key: str
    names: _containers.RepeatedScalarFieldContainer[str]
    permission: str
    shown_names: _containers.ScalarMap[str, str]
    accented_names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, key: _Optional[str] = ..., names: _Optional[_Iterable[str]] = ..., permission: _Optional[str] = ..., shown_names: _Optional[_Mapping[str, str]] = ..., accented_names: _Optional[_Iterable[str]] = ...) -> None: ...

class SwingLimits(_message.Message):
    __slots__ = ("per_second", "burst", "reach")
    PER_SECOND_FIELD_NUMBER: _ClassVar[int]
    BURST_FIELD_NUMBER: _ClassVar[int]
    REACH_FIELD_NUMBER: _ClassVar[int]
    per_second: int
    burst: int
    reach: float
    def __init__(self, per_second: _Optional[int] = ..., burst: _Optional[int] = ..., reach: _Optional[float] = ...) -> None: ...
