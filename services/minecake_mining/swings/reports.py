"""Turn a mined batch into gains for economy, results for the proxy and an outcome for juice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from minecake import formats
from minecake.base.columns import Ints, groups, pack
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.kinds import RARITIES, Block
from minecake.catalogue.treasures import Treasure, treasures
from minecake.config.model import Config
from minecake.config.texts import LOCALES
from minecake.internal.v1.swings_pb2 import Gains, Outcome
from minecake.ledger import assets
from minecake.terrain.space import Space
from minecake.text.refusals import refusal_message
from minecake.v1.mining_pb2 import SwingResults
from minecake_mining.swings.batch import Batch
from minecake_mining.swings.loot import Loot
from minecake_mining.swings.stats import PAYEES, MiningStats


@dataclass(frozen=True)
class Drops:
    """Each swing has a line for each item that it got. The lines are grouped by item."""

    lines_of: dict[str, slice]
    rows: Ints
    counts: Ints
    sold_for: Ints


@dataclass(frozen=True)
class MinedBatch:
    batch: Batch
    config: Config
    at_ms: int
    stats: MiningStats
    """Every swing of the batch has a row, refused or not."""
    spaces: Sequence[Space]
    counted: Ints
    """These index the swings that counted. `space` and `loot` have a row for each."""
    space: Ints
    loot: Loot
    version: int
    """This is the version of the edit that has its blocks."""

    @cached_property
    def spaces_dug(self) -> list[Space]:
        """List the spaces where something broke."""
        counts = np.bincount(self.space, self.loot.broken).tolist()
        return [self.spaces[i] for i, count in enumerate(counts) if count]

    @cached_property
    def finds(self) -> list[tuple[Treasure, Ints, Ints]]:
        """List each treasure that was found, with the rows that found it and their amounts."""
        known = treasures(self.config)
        found = self.loot.treasures
        columns, rows = found.T.nonzero()
        amounts = found[rows, columns]
        return [(one, rows[lines], amounts[lines]) for one, lines in groups(columns, known)]

    @cached_property
    def drops(self) -> Drops:
        rows, rarities = self.loot.drops.nonzero()
        worlds = sorted({space.world for space in self.spaces})
        world_of = np.array([worlds.index(space.world) for space in self.spaces], np.int64)
        items = world_of[self.space[rows]] * len(RARITIES) + rarities
        order = items.argsort(kind="stable")
        rows = rows[order]
        rarities = rarities[order]
        ids = [f"{world}:{rarity}" for world in worlds for rarity in RARITIES]
        return Drops(
            dict(groups(items[order], ids)),
            rows,
            self.loot.drops[rows, rarities],
            self.loot.sold_for[rows, rarities],
        )


def gains(mined: MinedBatch) -> Gains:
    message = Gains(batch_id=mined.batch.id, at_ms=mined.at_ms, format=formats.GAINS)
    holders = mined.stats["holder"][mined.counted]
    loot = mined.loot
    for asset, amounts in (
        (assets.BLOCKS, loot.broken),
        (assets.XP, loot.xp),
        (assets.COOKIES, loot.extra),
    ):
        if len(rows := np.flatnonzero(amounts)):
            message.columns.add(
                asset=asset, holders=pack(holders[rows]), amounts=pack(amounts[rows])
            )
    for treasure, rows, amounts in mined.finds:
        asset = assets.currency(treasure.id) if treasure.is_currency else assets.item(treasure.id)
        message.columns.add(asset=asset, holders=pack(holders[rows]), amounts=pack(amounts))
    drops = mined.drops
    finders = holders[drops.rows]
    for item, lines in drops.lines_of.items():
        message.columns.add(
            asset=assets.item(item),
            holders=pack(finders[lines]),
            amounts=pack(drops.counts[lines]),
            proceeds=pack(drops.sold_for[lines]),
        )
    if (taxed := loot.taxes.nonzero())[0].size:
        payees = mined.stats["payees"][mined.counted][taxed]
        message.columns.add(
            asset=assets.COOKIES, holders=pack(payees), amounts=pack(loot.taxes[taxed])
        )
    for space in mined.spaces_dug:
        if not space.is_mine:  # a mine is refilled whenever Redis may have lost anything
            message.versions.add(space=space.id, epoch=space.epoch.number, version=mined.version)
    return message


def fill_results(results: SwingResults, mined: MinedBatch) -> None:
    loot = mined.loot
    counted = mined.counted
    broken, xp = np.zeros((2, len(mined.stats)), np.int64)
    broken[counted] = loot.broken
    xp[counted] = loot.xp
    results.sequence = mined.batch.sequence
    results.broken.extend(broken.tolist())
    results.xp.extend(xp.tolist())
    drops = mined.drops
    swings = counted[drops.rows].tolist()
    counts = drops.counts.tolist()
    sold_for = drops.sold_for.tolist()
    for item, lines in drops.lines_of.items():
        results.loot.add(
            item=item, swings=swings[lines], amounts=counts[lines], sold_for=sold_for[lines]
        )
    if len(rows := np.flatnonzero(loot.extra)):
        swings = counted[rows].tolist()
        extra = loot.extra[rows].tolist()
        results.loot.add(currency="cookies", swings=swings, amounts=extra, sold_for=[0] * len(rows))
    for treasure, rows, amounts in mined.finds:
        find = results.loot.add(swings=counted[rows].tolist(), amounts=amounts.tolist())
        find.sold_for.extend([0] * len(rows))
        if treasure.is_currency:
            find.currency = treasure.id
        else:
            find.item = treasure.id
    for payee, taxes in zip(PAYEES, loot.taxes.T, strict=True):
        if len(rows := np.flatnonzero(taxes)):
            swings = counted[rows].tolist()
            withheld = taxes[rows].tolist()
            results.taxes.add(payee=payee, swings=swings, amounts=withheld)
    if len(counted) < len(mined.stats):
        _fill_refusals(results, mined)


def outcome(
    mined: MinedBatch, server: str, streak: Ints, name_of: Callable[[int], str | None]
) -> Outcome:
    """Describe the swings that broke something. `streak` has an entry for each that counted."""
    loot = mined.loot
    swings = mined.batch.swings
    rows = loot.broken.nonzero()[0]
    rows = rows[mined.space[rows].argsort(kind="stable")]
    indexes = mined.counted[rows]
    space = mined.space[rows]
    rarest = loot.rarest[rows]
    x, y, z = swings.target[indexes].T
    sessions = swings.session[indexes]
    message = Outcome(
        server=server,
        spaces=[space.id for space in mined.spaces],
        worlds=[space.world for space in mined.spaces],
        space=pack(space),
        session=pack(sessions),
        x=pack(x),
        y=pack(y),
        z=pack(z),
        block=pack(rarest),
        value=pack(loot.base_value[rows]),
        accent=pack(loot.accent[rows]),
        streak=pack(streak[rows]),
        locale=pack(mined.stats["locale"][indexes]),
    )
    for row in (rarest == Block.DIABETIC.value).nonzero()[0]:
        if name := name_of(int(sessions[row])):
            message.top_finds.add(space=mined.spaces[space[row]].world, player_name=name)
    return message


def _fill_refusals(results: SwingResults, mined: MinedBatch) -> None:
    reasons = mined.stats["refusal"]
    locales = mined.stats["locale"]
    for reason, locale in sorted(set(zip(reasons.tolist(), locales.tolist(), strict=True))):
        if reason:
            key = "refusal.unknown-space" if reason == Reason.REASON_UNKNOWN_WORLD else None
            results.refused.add(
                refusal=refusal_message(Refused(reason, key), mined.config, LOCALES[locale]),
                swings=np.flatnonzero((reasons == reason) & (locales == locale)).tolist(),
            )
