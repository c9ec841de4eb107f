"""Work out what broken blocks give: drops, doubles, taxes, XP, treasures, autosell and boosts."""

from dataclasses import dataclass

import numpy as np

from minecake.base.columns import Ints, Mask
from minecake.catalogue.kinds import ACCENTS, RARITIES, Block
from minecake.catalogue.settings import ResourcesSettings
from minecake.config.model import Config
from minecake.terrain.claims import Broken
from minecake_mining.swings.mechanics import void_harvest
from minecake_mining.swings.mechanics.taxes import withheld_ores
from minecake_mining.swings.mechanics.treasures import find_treasures
from minecake_mining.swings.rolls import XP, Rolls
from minecake_mining.swings.stats import PAYEES, MiningStats

_RESOURCES = slice(Block.COMMON, Block.DIABETIC + 1)


@dataclass(frozen=True)
class Loot:
    """Each swing that counted has a row. `drops` and `sold_for` have a column for each rarity."""

    blocks: Ints
    """It has a column for each Block."""
    broken: Ints
    rarest: Ints
    xp: Ints
    drops: Ints
    sold_for: Ints
    extra: Ints
    base_value: Ints
    treasures: Ints
    """Each configured treasure has a column: a count, or thousandths of a currency."""
    accent: Ints
    taxes: Ints
    """Each payee has a column, with the base value that it withheld."""

    def __getitem__(self, rows: slice) -> "Loot":
        return Loot(*(column[rows] for column in vars(self).values()))


def loot_of(
    config: Config,
    broken: Broken,
    swing: Ints,
    stats: MiningStats,
    rolls: Rolls,
    *,
    blasts: Mask,
    harvests: Mask,
) -> Loot:
    """Work out each swing's loot. `swing` says which one broke each block."""
    rules = config[ResourcesSettings]
    cells = swing * len(Block) + broken.blocks

    def tally(of: Ints) -> Ints:
        return np.bincount(of, minlength=len(stats) * len(Block)).reshape(-1, len(Block))

    blocks = tally(cells)
    times = np.where(harvests, void_harvest.MULTIPLIER, 1)
    ores = np.flatnonzero(broken.blocks >= Block.COMMON)
    draws = rolls.generator.roll(
        broken.space[ores], broken.positions[ores], rolls.salt[swing[ores]]
    )
    doubles = draws < stats["double"][swing[ores]]
    drops = (blocks + tally(cells[ores[doubles]]))[:, _RESOURCES] * times[:, None]

    rarities = [rules.rarities[rarity] for rarity in RARITIES]
    prices = np.array([rarity.price for rarity in rarities])
    taxes = np.zeros((len(stats), len(PAYEES)), np.int64)
    for payee, taken in enumerate(withheld_ores(broken, ores, swing, stats, rolls)):
        lost = tally(cells[ores[taken]]) + tally(cells[ores[taken[doubles[taken]]]])
        lost = lost[:, _RESOURCES] * times[:, None]
        drops -= lost
        taxes[:, payee] = lost @ prices

    xp = blocks @ np.array([0, rules.mass_xp, *(rarity.xp for rarity in rarities), 0])
    counts = blocks.sum(axis=1)
    found, currencies = find_treasures(config, counts, stats, rolls)
    accents = [found[:, :currencies].any(1), found[:, currencies:].any(1), harvests, blasts]
    return Loot(
        blocks=blocks,
        broken=counts,
        rarest=np.where(blocks > 0, np.arange(len(Block)), 0).max(axis=1),
        # A fraction of XP is won with that probability, so multipliers hold even for one block.
        xp=(xp * stats["xp"] + rolls.draws[:, XP]).astype(np.int64) * times,
        drops=drops,
        sold_for=drops * stats["autosell"],
        extra=(drops * stats["extra"]).sum(axis=1),
        base_value=drops @ prices,
        treasures=found * times[:, None],
        accent=np.where(accents, np.arange(1, len(ACCENTS) + 1)[:, None], 0).max(axis=0),
        taxes=taxes,
    )
