"""Each part of a screen is drawn as the bytes of a Screen that holds it alone.

Protobuf joins such bytes into one message, and equal bytes mean that a part has not changed.
"""

import functools
from collections.abc import Mapping, Sequence

from minecake.base.amounts import LARGEST
from minecake.base.phrases import Phrase
from minecake.base.values import look_message, namespaced
from minecake.catalogue.build import catalogue
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.infra.database import Connection
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.modifiers.events import Event
from minecake.modifiers.perks import in_use, parse
from minecake.players.reading import Player
from minecake.runtime.player_views import BarPainter, OwnBossBars, ScreenPart
from minecake.text.translator import Translator
from minecake.v1 import screen_pb2 as pb
from minecake_juice.delivery.audience import Listener
from minecake_juice.moments.settings import JuiceSettings
from minecake_juice.preferences.rules import Preferences
from minecake_juice.screens import tooltip
from minecake_progression.enchants.settings import EnchantsSettings
from minecake_progression.prestige.settings import PrestigeSettings
from minecake_progression.skins.settings import SkinsSettings


def lasting(config: Config, listener: Listener, perks: str) -> tuple[bytes, ...]:
    """Draw the parts that mining does not change."""
    player = listener.player
    locale = player.locale
    gang_tag = player.team_tag if is_on(config, "gangs") else ""
    return (
        _preferences(listener.preferences),
        _prefix(config, locale, player.rank, player.prestige, player.ascension, gang_tag),
        _effects(config, locale, perks),
    )


async def provided_for(
    connection: Connection,
    config: Config,
    players: Sequence[Player],
    holdings: Mapping[int, Holdings],
) -> dict[int, list[bytes]]:
    """Draw the parts that other features add, by holder."""
    each = [
        await part.draw(connection, config, players, holdings)
        for part in config.registry.all(ScreenPart)
    ]
    return {player.holder: [drawn[player.holder] for drawn in each] for player in players}


async def painters_for(
    connection: Connection, config: Config, players: Sequence[Player]
) -> dict[int, list[BarPainter]]:
    """Return the painters of the boss bars that other features add, by holder."""
    each = [
        await bars.painters(connection, config, players)
        for bars in config.registry.all(OwnBossBars)
    ]
    return {p.holder: [own[p.holder] for own in each if p.holder in own] for p in players}


def boss_bars(of_events: bytes, painters: Sequence[BarPainter], holdings: Holdings) -> bytes:
    if not painters:
        return of_events
    own = filter(None, (paint(holdings) for paint in painters))
    return pb.Screen(boss_bars=pb.BossBars(bars=own)).SerializeToString() + of_events


def pickaxe(
    config: Config,
    locale: str,
    rank: int,
    wants_spatula: bool,
    level: int,
    percent: int,
    held: tooltip.Progress,
    perks: str,
    has_pack: bool,
) -> bytes:
    blocks = tooltip.blocks_of_lines(config, locale, rank, level, percent, held, perks, has_pack)
    return b"".join(
        [_bare_pickaxe(config, locale, rank, wants_spatula, perks), *map(_lore, blocks)]
    )


@functools.lru_cache(maxsize=8192)
def _lore(lines: Sequence[str]) -> bytes:
    return pb.Screen(pickaxe=pb.Pickaxe(lore=lines)).SerializeToString()


@functools.lru_cache(maxsize=4096)
def _bare_pickaxe(
    config: Config, locale: str, rank_number: int, wants_spatula: bool, perks: str
) -> bytes:
    tools = config[ToolsSettings]
    rank = catalogue(config).rank(rank_number)
    is_spatula = wants_spatula and "spatula" in rank.unlocked
    key = "pickaxe.spatula" if is_spatula else "pickaxe.name"
    bare = pb.Pickaxe(
        look=look_message(tools.spatula if is_spatula else tools.item),
        name=Translator(config, locale).say(key, colour=rank.colour, rank=rank.name),
        colour=rank.colour,
        custom_model_data=rank.number,
        efficiency=tooltip.efficiency(config, rank, perks),
        break_speed=float(tools.break_speed),
    )
    for worn in in_use(config, parse(perks), "skin"):
        if skin := config[SkinsSettings].skins.get(worn):
            bare.look.CopyFrom(look_message(skin.item))
            bare.name = Translator(config, locale).say(
                "pickaxe.skinned", name=Phrase(key, colour=rank.colour, rank=rank.name), skin=skin
            )
    return pb.Screen(pickaxe=bare).SerializeToString()


@functools.lru_cache(maxsize=4096)
def _effects(config: Config, locale: str, perks: str) -> bytes:
    enchants = config[EnchantsSettings].enchants
    effects = pb.Effects()
    for key, level in in_use(config, parse(perks), "enchant").items():
        if (enchant := enchants.get(key)) and enchant.effect:
            effects.effects.add(id=namespaced(enchant.effect), level=min(level, enchant.max))
            effects.names.append(enchant.name.by_locale()[locale])
    return pb.Screen(effects=effects).SerializeToString()


def inventory(order: Mapping[str, tuple[int, str]], holdings: Holdings) -> bytes:
    stacks = sorted([(order[asset], count) for asset, count in holdings.items() if asset in order])
    screen = pb.Screen()
    screen.inventory.items.extend([stack[0][1] for stack in stacks])
    screen.inventory.counts.extend([min(stack[1], LARGEST) for stack in stacks])
    screen.inventory.SetInParent()
    return screen.SerializeToString()


@functools.lru_cache(maxsize=128)
def order_of_stacks(config: Config, space: str) -> dict[str, tuple[int, str]]:
    """Map each item's asset to its place in the inventory and its id."""
    items = sorted(catalogue(config).items.values(), key=lambda item: item.world != space)
    return {assets.item(item.id): (place, item.id) for place, item in enumerate(items)}


@functools.lru_cache(maxsize=128)
def bars_of_events(config: Config, locale: str, running: Sequence[Event]) -> bytes:
    bars = pb.BossBars()
    worlds = catalogue(config).worlds
    for event in running:
        text = Translator(config, locale).say(
            f"boss-bar.{event.cause}",
            multiplier=event.multiplier,
            world=worlds.get(event.space, event.space) or Phrase("jar.everywhere"),
            name=event.player_name,
        )
        bars.bars.add(
            id=f"event:{event.id}",
            text=text,
            colour=config[JuiceSettings].boss_bar_colour,
            start_ms=event.start_ms,
            end_ms=event.end_ms,
        )
    return pb.Screen(boss_bars=bars).SerializeToString()


@functools.lru_cache(maxsize=256)
def _preferences(preferences: Preferences) -> bytes:
    return pb.Screen(preferences=preferences.message()).SerializeToString()


@functools.lru_cache(maxsize=4096)
def _prefix(
    config: Config, locale: str, rank: int, prestige: int, ascension: int, tag: str
) -> bytes:
    prefix = Phrase(
        "prefix.ascension" if ascension else "prefix.prestige" if prestige else "prefix.rank",
        rank=catalogue(config).rank(rank),
        prestige=prestige,
        ascension=ascension,
        colour=config[PrestigeSettings].colour(prestige),
    )
    whole = Phrase("prefix.gang", tag=tag, rest=prefix) if tag else prefix
    return pb.Screen(prefix=Translator(config, locale).show(whole)).SerializeToString()
