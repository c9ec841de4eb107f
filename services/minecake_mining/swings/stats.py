"""A player's mining stats decide what their swings earn. They are kept as one packed row."""

import functools
import zlib
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

import numpy as np
import numpy.typing as npt
from isal import isal_zlib

from minecake import formats
from minecake.base.amounts import MILLI
from minecake.base.columns import ByteTable, Records
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.settings import ResourcesSettings
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.config.texts import LOCALES
from minecake.internal.v1.snapshot_pb2 import Presence
from minecake.modifiers import perks, rules
from minecake.modifiers.rules import Modifier
from minecake_economy.seasons.rules import next_season_change_ms, out_of_season
from minecake_social.gangs.settings import GangsSettings
from minecake_world.mines.settings import MinesSettings

PAYEES = "owner", "gang"
"""A mine's taxes go to these."""

_MAX_MULTIPLIER = 10**4
"""It limits the multipliers of XP and of mined currencies."""

ADDED_IN: dict[str, int] = {}
"""A field that format 1 lacked is listed with the format that added it. 0 must have no effect."""


STATS = np.dtype(
    [
        ("holder", "<i8"),  # 0 for a session that has ended
        ("until_ms", "<i8"),  # when a modifier or a season next starts or ends
        ("space", "<u4"),  # space_tag of where the player may mine
        ("locale", "u1"),
        ("width", "u1"),
        ("height", "u1"),
        ("refusal", "u1"),  # a Reason, or 0; filled in for each swing
        ("double", "<f8"),
        ("xp", "<f8"),
        ("autosell", "<i8", len(RARITIES)),  # the unit price, or 0 to keep
        ("extra", "<i8", len(RARITIES)),
        ("dynamite", "<f4"),
        ("void_harvest", "<f4"),
        ("payees", "<i8", len(PAYEES)),
        ("taxes", "<f8", len(PAYEES)),  # the chance that each takes a resource
    ]
)
StatRows = Annotated[Records, STATS, 1]


class MiningStats(NamedTuple):
    rows: StatRows
    treasure: Annotated[npt.NDArray[np.uint32], np.uint32, 2]
    """Each row has a multiplier, in thousandths, for each of `treasure_stats`."""


def layout(config: Config) -> np.dtype[Any]:
    return config.derive(_layout)


def _layout(config: Config) -> np.dtype[Any]:
    return np.dtype([*STATS.descr, ("treasure", "<u4", (len(treasure_stats(config)),))])


def split(packed: ByteTable) -> MiningStats:
    """Read rows that `stats_of` packed."""
    fixed, treasure = packed[:, : STATS.itemsize].copy(), packed[:, STATS.itemsize :].copy()
    return MiningStats(fixed.view(STATS).reshape(-1), treasure.view("<u4"))


def treasure_stats(config: Config) -> list[str]:
    return list(dict.fromkeys(treasure.stat for treasure in treasures(config)))


def offline_stats(config: Config) -> bytes:
    row = np.zeros(1, layout(config))
    row["until_ms"] = rules.NEVER_MS
    return row.tobytes()


@functools.lru_cache(maxsize=4096)
def space_tag(space: str, world: str) -> int:
    return zlib.crc32(f"{space} {world}".encode())


def stats_of(config: Config, player: Presence, stored: Sequence[Modifier], at_ms: int) -> bytes:
    game = catalogue(config)
    modifiers = perks.in_force(config, perks.parse(player.perks), stored)
    rank = next((one for one in game.ranks if one.key == player.rank_key), game.rank(player.rank))
    world = game.worlds.get(player.world)
    sale = rules.multiplier(rules.SALE, rank, modifiers, at_ms)
    totals = rules.totals(rules.factors_for(rank, modifiers, at_ms))
    bases = [config[ResourcesSettings].rarities[rarity].price for rarity in RARITIES]
    sold = [r for r in player.autosell if f"{player.world}:{r}" not in player.withheld]
    prices = [
        rules.unit_price(base, sale) if rarity in sold else 0
        for rarity, base in zip(RARITIES, bases, strict=True)
    ]
    toll = player.toll
    rival_tax = config[GangsSettings].rival_tax if toll.gang and is_on(config, "gangs") else 0
    out_of_season, seasons_until_ms = _seasons(config, at_ms)
    totals |= out_of_season
    finds = [rules.scaled(MILLI, totals[stat]) for stat in config.derive(treasure_stats)]
    row = (
        player.holder,
        min(rules.next_change_ms(stored, at_ms), seasons_until_ms),
        space_tag(player.space, player.world) if world and world.is_open_to(rank.number) else 0,
        LOCALES.index(player.locale),
        rank.tier.width,
        rank.tier.height,
        0,
        float(rank.tier.double) / 100 * totals[rules.DOUBLE],
        min(totals[rules.XP], _MAX_MULTIPLIER),
        [min(price, rules.MAX_UNIT_PRICE) for price in prices],
        [min(rules.timed_extra(base, sale), rules.MAX_UNIT_PRICE) for base in bases],
        totals[rules.DYNAMITE],
        totals[rules.VOID_HARVEST],
        (toll.owner, toll.gang),
        (min(toll.tax, float(config[MinesSettings].max_tax)) / 100, float(rival_tax) / 100),
        [min(thousandths, _MAX_MULTIPLIER * MILLI) for thousandths in finds],
    )
    return np.array(row, layout(config)).tobytes()


@functools.lru_cache(maxsize=1)
def _seasons(config: Config, at_ms: int) -> tuple[dict[str, Fraction], int]:
    """Return a multiplier of 0 for each currency that is out of season, and until when."""
    absent = dict.fromkeys(out_of_season(config, at_ms), Fraction(0))
    return absent, next_season_change_ms(config, at_ms)


def compress(stats: MiningStats, batches: Sequence[slice]) -> list[bytes]:
    """Compress each batch's stats column by column, where players are most alike.

    ISA-L writes zlib's format in a quarter of the time.
    """
    fixed = stats.rows.view(np.uint8).reshape(-1, STATS.itemsize)
    packed = np.hstack([fixed, stats.treasure.view(np.uint8)])
    return [isal_zlib.compress(packed[rows].T.tobytes(), 1) for rows in batches]


def decompress(config: Config, content: bytes, stored_format: int) -> MiningStats:
    """Read stats in the layout that they were stored with. Fields added since then are 0."""
    formats.check("remembered batch", stored_format, formats.REMEMBERED_BATCH)
    current = layout(config)
    names = [name for name in current.names or () if ADDED_IN.get(name, 1) <= stored_format]
    stored = np.dtype([(name, current[name]) for name in names])
    columns = np.frombuffer(zlib.decompress(content), np.uint8).reshape(stored.itemsize, -1)
    stats = np.zeros(columns.shape[1], current)
    stats[names] = np.frombuffer(columns.T.tobytes(), stored)
    return split(stats.view(np.uint8).reshape(-1, current.itemsize))
