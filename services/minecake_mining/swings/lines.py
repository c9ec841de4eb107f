"""A line is one asset that swings may gain. Results and gains each list a batch's loot by line."""

import functools
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np

from minecake.base.columns import Ints, IntTable, Record, Records, int_fields
from minecake.base.compiled import inlined
from minecake.base.protobuf import Pieces
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake.internal.v1.swings_pb2 import GainColumn
from minecake.ledger import assets
from minecake.v1.mining_pb2 import Loot, Tax
from minecake_mining.swings import loot
from minecake_mining.swings.stats import PAYEES

NONE = -1

_LINE = np.dtype(int_fields("amount", "sold_for", "world", "payee"))


class Lines(NamedTuple):
    rows: Annotated[Records, _LINE, 1]
    """Each has its columns in the loot, its world if it is a resource, and its payee if a tax."""
    in_results: Pieces
    """Each has the field that names it in a Loot or a Tax, or nothing if it is in neither."""
    in_gains: Pieces


@functools.lru_cache(maxsize=64)
def lines_of(config: Config, worlds: Sequence[str]) -> Lines:
    rows: list[tuple[int, int, int, int]] = []
    in_results: list[bytes] = []
    in_gains: list[bytes] = []

    def add(asset: str, shown: Loot | Tax, amount: int, sold_for: int = NONE, **of: int) -> None:
        rows.append((amount, sold_for, of.get("world", NONE), of.get("payee", NONE)))
        in_results.append(shown.SerializeToString())
        in_gains.append(GainColumn(asset=asset).SerializeToString())

    add(assets.BLOCKS, Loot(), loot.BLOCKS)
    add(assets.XP, Loot(), loot.XP)
    for number, world in enumerate(worlds):
        for nth, rarity in enumerate(RARITIES):
            item = f"{world}:{rarity}"
            add(
                assets.item(item),
                Loot(item=item),
                loot.DROPS + nth,
                loot.SOLD_FOR + nth,
                world=number,
            )
    add(assets.COOKIES, Loot(currency="cookies"), loot.EXTRA_COOKIES)
    for column, treasure in enumerate(treasures(config), loot.TREASURES):
        if treasure.is_currency:
            add(assets.currency(treasure.id), Loot(currency=treasure.id), column)
        else:
            add(assets.item(treasure.id), Loot(item=treasure.id), column)
    for number, payee in enumerate(PAYEES):
        add(assets.COOKIES, Tax(payee=payee), loot.TAXES + number, payee=number)
    return Lines(np.array(rows, _LINE), Pieces.of(in_results), Pieces.of(in_gains))


@inlined
def find_gainers(line: Record, batch: Record, table: IntTable, worlds: Ints, gainers: Ints) -> int:
    """List the swings of a batch that gained a line's asset, and return how many there are."""
    count = 0
    for index in range(batch.first, batch.past):
        if not table[index, line.amount]:
            continue
        if line.world == NONE or line.world == worlds[table[index, loot.SPACE]]:
            gainers[count] = index
            count += 1
    return count
