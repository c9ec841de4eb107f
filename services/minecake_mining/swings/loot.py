"""What broken blocks give: drops, doubles, XP, autosell and the extra of timed multipliers."""

from dataclasses import dataclass

import numpy as np

from minecake.columns import Ints
from minecake.game.kinds import RARITIES, Block
from minecake.game.settings import ResourcesSettings
from minecake.terrain.claims import Broken
from minecake.terrain.generator import Generator
from minecake_mining.swings.terms import Terms

_RESOURCES = slice(Block.COMMON, Block.DIABETIC + 1)


@dataclass(frozen=True)
class Haul:
    """One row for each swing that counted. `drops` and `sold_for` have a column for each rarity."""

    blocks: Ints
    """With a column for each Block."""
    broken: Ints
    rarest: Ints
    xp: Ints
    drops: Ints
    sold_for: Ints
    extra: Ints
    base_value: Ints

    def __getitem__(self, rows: slice) -> "Haul":
        return Haul(*(column[rows] for column in vars(self).values()))


@dataclass(frozen=True)
class Dice:
    """For each swing that counted, what makes its luck its own, however its batch is bundled."""

    generator: Generator
    salt: Ints
    place: Ints
    """Among those of its batch."""


def haul(broken: Broken, terms: Terms, space: Ints, dice: Dice, rules: ResourcesSettings) -> Haul:
    swing = broken.box
    cells = swing * len(Block) + broken.blocks

    def tally(of: Ints) -> Ints:
        return np.bincount(of, minlength=len(terms) * len(Block)).reshape(-1, len(Block))

    blocks = tally(cells)
    ores = np.flatnonzero(broken.blocks >= Block.COMMON)
    luck = dice.generator.luck(broken.space[ores], broken.positions[ores], dice.salt[swing[ores]])
    drops = (blocks + tally(cells[ores[luck < terms["double"][swing[ores]]]]))[:, _RESOURCES]

    rarities = [rules.rarities[rarity] for rarity in RARITIES]
    xp = blocks @ np.array([0, rules.mass_xp, *(rarity.xp for rarity in rarities), 0])
    # A fraction of XP is won with that probability, so multipliers hold even for one block.
    rounding = dice.generator.luck(space, dice.place, dice.salt)
    return Haul(
        blocks=blocks,
        broken=blocks.sum(axis=1),
        rarest=((blocks > 0) * np.arange(len(Block))).max(axis=1),
        xp=(xp * terms["xp"] + rounding).astype(np.int64),
        drops=drops,
        sold_for=drops * terms["autosell"],
        extra=(drops * terms["extra"]).sum(axis=1),
        base_value=drops @ np.array([rarity.price for rarity in rarities]),
    )
