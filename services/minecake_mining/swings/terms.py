"""All that decides what one player's swings earn, worked out once and kept as a packed row."""

import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

from minecake.config.model import Config
from minecake.game.catalogue import catalogue
from minecake.game.kinds import RARITIES
from minecake.game.settings import ResourcesSettings
from minecake.internal.v1.snapshot_pb2 import Presence
from minecake.modifiers import rules
from minecake.modifiers.rules import Modifier
from minecake.text.templates import LOCALES

Terms = npt.NDArray[Any]

TERMS = np.dtype(
    [
        ("holder", "<i8"),  # 0 for a session that has ended
        ("until_ms", "<i8"),  # when a modifier next starts or ends
        ("space", "<u4"),  # space_tag of where the player may mine
        ("locale", "u1"),
        ("width", "u1"),
        ("height", "u1"),
        ("verdict", "u1"),  # a Reason, or 0; filled in for each swing
        ("double", "<f8"),
        ("xp", "<f8"),
        ("autosell", "<i8", len(RARITIES)),  # the unit price, or 0 to keep
        ("extra", "<i8", len(RARITIES)),
    ]
)
NOBODY = np.array((0, rules.NEVER_MS, *[0] * 9), TERMS).tobytes()
_MAX_XP_MULTIPLIER = 10**4


def space_tag(space: str) -> int:
    return zlib.crc32(space.encode())


def terms_of(config: Config, player: Presence, modifiers: Sequence[Modifier], at_ms: int) -> bytes:
    game = catalogue(config)
    rank, world = game.rank(player.rank), game.worlds.get(player.space)
    sale = rules.multiplier(rules.SALE, rank, modifiers, at_ms)
    bases = [config[ResourcesSettings].rarities[rarity].price for rarity in RARITIES]
    sold = [r for r in player.autosell if f"{player.space}:{r}" not in player.withheld]
    prices = [
        rules.unit_price(base, sale) if rarity in sold else 0
        for rarity, base in zip(RARITIES, bases, strict=True)
    ]
    row = (
        player.holder,
        rules.next_change_ms(modifiers, at_ms),
        space_tag(player.space) if world and world.is_open_to(player.rank) else 0,
        LOCALES.index(player.locale),
        rank.tier.width,
        rank.tier.height,
        0,
        rank.tier.double / 100,
        min(rules.multiplier(rules.XP, rank, modifiers, at_ms).total, _MAX_XP_MULTIPLIER),
        [min(price, rules.MAX_UNIT_PRICE) for price in prices],
        [min(rules.timed_extra(base, sale), rules.MAX_UNIT_PRICE) for base in bases],
    )
    return np.array(row, TERMS).tobytes()


def compress(terms: Terms) -> bytes:
    return zlib.compress(terms.tobytes(), 1)


def decompress(content: bytes) -> Terms:
    return np.frombuffer(zlib.decompress(content), TERMS)
