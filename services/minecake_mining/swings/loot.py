"""What broken blocks give: drops, doubles, taxes, XP, treasures, autosell and boosts' extra."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from minecake.base.amounts import MILLI
from minecake.base.columns import Floats, Ints, Mask
from minecake.catalogue.kinds import ACCENTS, RARITIES, Block
from minecake.catalogue.settings import ResourcesSettings
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake.terrain.claims import Broken
from minecake.terrain.generator import Generator
from minecake_mining.swings.terms import PAYEES, Terms, treasure_stats

_RESOURCES = slice(Block.COMMON, Block.DIABETIC + 1)

_PURPOSES = {"xp": 0, "dynamite": 1, "void_harvest": 2}
"""What each draw is keyed by, which a resend relies on. A new mechanic counts from 1000."""
_FIRST_TREASURE_PURPOSE = 3
_XP, _DYNAMITE, _VOID_HARVEST = range(3)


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
    treasures: Ints
    """With a column for each of the configuration's: a count, or thousandths of a currency."""
    accent: Ints
    taxes: Ints
    """The base value that each payee withheld."""

    def __getitem__(self, rows: slice) -> "Haul":
        return Haul(*(column[rows] for column in vars(self).values()))


@dataclass(frozen=True)
class Luck:
    """Each swing's draws, which are the same however its batch is bundled, and on a resend."""

    generator: Generator
    salt: Ints
    draws: Floats
    blasts: Mask
    harvests: Mask

    @classmethod
    def of(
        cls,
        config: Config,
        terms: Terms,
        generator: Generator,
        space: Ints,
        salt: Ints,
        place: Ints,
        is_deep: Mask,
    ) -> Self:
        """`place` is each swing's among those of its batch."""
        purposes = config.derive(_purposes)
        draws = generator.luck(space[:, None], place[:, None] | purposes, salt[:, None])
        harvests = is_deep & (draws[:, _VOID_HARVEST] < terms["void_harvest"])
        return cls(generator, salt, draws, draws[:, _DYNAMITE] < terms["dynamite"], harvests)


def haul(config: Config, broken: Broken, swing: Ints, terms: Terms, luck: Luck) -> Haul:
    """`swing` says whose each broken block is."""
    rules, cells = config[ResourcesSettings], swing * len(Block) + broken.blocks

    def tally(of: Ints) -> Ints:
        return np.bincount(of, minlength=len(terms) * len(Block)).reshape(-1, len(Block))

    blocks, times = tally(cells), 1 + luck.harvests
    ores = np.flatnonzero(broken.blocks >= Block.COMMON)
    dice = luck.generator.luck(broken.space[ores], broken.positions[ores], luck.salt[swing[ores]])
    doubles = dice < terms["double"][swing[ores]]
    drops = (blocks + tally(cells[ores[doubles]]))[:, _RESOURCES] * times[:, None]

    rarities = [rules.rarities[rarity] for rarity in RARITIES]
    prices = np.array([rarity.price for rarity in rarities])
    taxes = np.zeros((len(terms), len(PAYEES)), np.int64)
    for payee, taken in enumerate(_withheld(broken, ores, swing, terms, luck)):
        lost = tally(cells[ores[taken]]) + tally(cells[ores[taken[doubles[taken]]]])
        lost = lost[:, _RESOURCES] * times[:, None]
        drops -= lost
        taxes[:, payee] = lost @ prices

    xp = blocks @ np.array([0, rules.mass_xp, *(rarity.xp for rarity in rarities), 0])
    counts = blocks.sum(axis=1)
    found, currencies = _treasures(config, counts, terms, luck)
    flags = [found[:, :currencies].any(1), found[:, currencies:].any(1), luck.harvests, luck.blasts]
    return Haul(
        blocks=blocks,
        broken=counts,
        rarest=((blocks > 0) * np.arange(len(Block))).max(axis=1),
        # A fraction of XP is won with that probability, so multipliers hold even for one block.
        xp=(xp * terms["xp"] + luck.draws[:, _XP]).astype(np.int64) * times,
        drops=drops,
        sold_for=drops * terms["autosell"],
        extra=(drops * terms["extra"]).sum(axis=1),
        base_value=drops @ prices,
        treasures=found * times[:, None],
        accent=(np.array(flags) * np.arange(1, len(ACCENTS) + 1)[:, None]).max(axis=0),
        taxes=taxes,
    )


def _withheld(broken: Broken, ores: Ints, swing: Ints, terms: Terms, luck: Luck) -> list[Ints]:
    """For each payee, the indexes among `ores` of the blocks whose drops it takes."""
    if not (is_taxed := terms["taxes"].sum(axis=1) > 0).any():
        return []
    taxed = np.flatnonzero(is_taxed[swing[ores]])
    blocks, whose = ores[taxed], swing[ores[taxed]]
    dice = luck.generator.luck(broken.space[blocks], broken.positions[blocks], ~luck.salt[whose])
    payee = (dice[:, None] >= terms["taxes"][whose].cumsum(axis=1)).sum(axis=1)
    return [taxed[payee == index] for index in range(len(PAYEES))]


def _treasures(config: Config, blocks: Ints, terms: Terms, luck: Luck) -> tuple[Ints, int]:
    """With how many of the columns are currencies.

    A swing finds its blocks times the chance, and like XP the fraction by a draw: on average what a
    draw for each block would give, at a fifteenth of the cost.
    """
    chances, stats, currencies = config.derive(_odds)
    multipliers = terms["treasure"][:, stats]
    expected = blocks[:, None] * chances
    expected[:, currencies:] *= multipliers[:, currencies:] / MILLI
    found = (expected + luck.draws[:, len(_PURPOSES) :]).astype(np.int64)
    found[:, :currencies] *= multipliers[:, :currencies]
    return found, currencies


def _purposes(config: Config) -> Ints:
    of_treasures = _FIRST_TREASURE_PURPOSE + np.arange(len(treasures(config)))
    return np.array([*_PURPOSES.values(), *of_treasures], np.int64) << 48


def _odds(config: Config) -> tuple[Floats, Ints, int]:
    """Each treasure's chance and its column in the terms, and how many are currencies."""
    each, stats = treasures(config), treasure_stats(config)
    return (
        np.array([treasure.chance for treasure in each], np.float64),
        np.array([stats.index(treasure.stat) for treasure in each], np.int64),
        sum(treasure.is_currency for treasure in each),
    )
