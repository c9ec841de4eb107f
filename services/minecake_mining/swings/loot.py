"""Work out what broken blocks give: drops, doubles, taxes, XP, treasures, autosell and boosts."""

from typing import NamedTuple

import numpy as np

from minecake.base.columns import Bytes, Ints, IntTable, Record
from minecake.base.compiled import compiled, inlined, signed
from minecake.catalogue.kinds import ACCENTS, RARITIES, Block
from minecake.catalogue.settings import ResourcesSettings
from minecake.config.model import Config
from minecake.terrain import generator as blocks
from minecake.terrain.boxes import Boxes
from minecake.terrain.cells import BROKEN, block_under
from minecake.terrain.claims import Plan
from minecake.terrain.generator import Generators, roll
from minecake.terrain.geometry import position
from minecake_mining.swings import rolls
from minecake_mining.swings.batch import Batches, Bundle, Swings
from minecake_mining.swings.mechanics import taxes, treasures, void_harvest
from minecake_mining.swings.stats import PAYEES, MiningStats

_RARITY_COUNT = len(RARITIES)

# These are the columns of `Loot.swings`. Money is in thousandths.
SPACE, BLOCKS, RAREST, XP, EXTRA_COOKIES, BASE_VALUE, ACCENT, DROPS = range(8)
SOLD_FOR = DROPS + _RARITY_COUNT
TAXES = SOLD_FOR + _RARITY_COUNT
TREASURES = TAXES + len(PAYEES)

_CURRENCY_FOUND, _ITEM_FOUND, _HARVESTED, _BLASTED = range(1, len(ACCENTS) + 1)


class Loot(NamedTuple):
    swings: IntTable
    """Each swing of the bundle has a row. DROPS, SOLD_FOR, TAXES and TREASURES start several."""
    spaces: IntTable
    """Each space has a row, with a count for each Block that broke there."""


class _Rules(NamedTuple):
    xp: Ints
    """It has an entry for each Block."""
    prices: Ints
    odds: treasures.Odds


def loot_of(config: Config, bundle: Bundle, stats: MiningStats, plan: Plan, cells: Bytes) -> Loot:
    """Work out each swing's loot, from the cells that its boxes found."""
    rules = config.derive(_rules)
    loot = Loot(
        np.zeros((len(bundle.swings), TREASURES + len(rules.odds)), np.int64),
        np.zeros((len(plan.spaces), len(Block)), np.int64),
    )
    void_tops = np.array([void_harvest.top_in(config, space) for space in plan.spaces], np.int64)
    swings = bundle.swings
    _loot(bundle.headers, swings, stats, plan.generators, void_tops, plan.boxes, cells, rules, loot)
    return loot


def _rules(config: Config) -> _Rules:
    settings = config[ResourcesSettings]
    rarities = [settings.rarities[rarity] for rarity in RARITIES]
    return _Rules(
        np.array([0, settings.mass_xp, *(rarity.xp for rarity in rarities), 0], np.int64),
        np.array([rarity.price for rarity in rarities], np.int64),
        treasures.odds_of(config),
    )


@compiled
def _loot(
    batches: Batches,
    swings: Swings,
    stats: MiningStats,
    generators: Generators,
    void_tops: Ints,
    boxes: Boxes,
    cells: Bytes,
    rules: _Rules,
    loot: Loot,
) -> None:
    next_box = 0
    for batch in batches:
        nth = 0
        for index in range(batch.first, batch.past):
            own = stats.rows[index]
            if own.refusal:
                continue
            row = loot.swings[index]
            space = row[SPACE] = boxes[next_box].space
            generator = generators[space]
            first_box = next_box
            while next_box < len(boxes) and boxes[next_box].swing == index:
                box = boxes[next_box]
                _break_box(generator, batch, own, box, cells, rules, row, loot.spaces[space])
                next_box += 1

            # A fraction of XP is won with that probability, so multipliers hold even for one block.
            row[XP] = int(row[XP] * own.xp + rolls.draw(generator, batch, nth, rolls.XP))
            _find_treasures(generator, batch, nth, stats.treasure[index], rules, row)
            is_deep = swings[index].y < void_tops[space]
            if is_deep and void_harvest.is_triggered(generator, batch, nth, own):
                row[ACCENT] = _HARVESTED
                row[XP] *= void_harvest.MULTIPLIER
                for column in range(DROPS, len(row)):
                    row[column] *= void_harvest.MULTIPLIER
            if next_box > first_box + 1:
                row[ACCENT] = _BLASTED
            _price(own, rules, row)
            nth += 1


@inlined
def _break_box(
    generator: Record,
    batch: Record,
    stats: Record,
    box: Record,
    cells: Bytes,
    rules: _Rules,
    row: Ints,
    broken_in_space: Ints,
) -> None:
    index = box.first_cell
    for y in range(box.y, box.y + box.size_y):
        for z in range(box.z, box.z + box.size_z):
            for x in range(box.x, box.x + box.size_x):
                cell = signed(cells[index])
                index += 1
                if cell == BROKEN:
                    continue
                spot = position(x, y, z)
                block = block_under(cell, generator, spot)
                broken_in_space[block] += 1
                row[BLOCKS] += 1
                row[RAREST] = max(row[RAREST], block)
                row[XP] += rules.xp[block]
                if blocks.COMMON <= block <= blocks.DIABETIC:
                    rarity = block - blocks.COMMON
                    count = 1 + int(roll(generator, spot, batch.salt) < stats.double)
                    payee = taxes.payee_of(generator, batch, spot, stats)
                    if payee == taxes.NOBODY:
                        row[DROPS + rarity] += count
                    else:
                        row[TAXES + payee] += count * rules.prices[rarity]


@inlined
def _find_treasures(
    generator: Record, batch: Record, nth: int, multipliers: Record, rules: _Rules, row: Ints
) -> None:
    for treasure, odds in enumerate(rules.odds):
        draw = rolls.draw(generator, batch, nth, rolls.FIRST_TREASURE + treasure)
        amount = treasures.found(odds, row[BLOCKS], signed(multipliers[odds.stat]), draw)
        row[TREASURES + treasure] = amount
        if amount:
            row[ACCENT] = max(row[ACCENT], _CURRENCY_FOUND if odds.is_currency else _ITEM_FOUND)


@inlined
def _price(stats: Record, rules: _Rules, row: Ints) -> None:
    for rarity in range(_RARITY_COUNT):
        drops = row[DROPS + rarity]
        row[SOLD_FOR + rarity] = drops * stats.autosell[rarity]
        row[EXTRA_COOKIES] += drops * stats.extra[rarity]
        row[BASE_VALUE] += drops * rules.prices[rarity]
