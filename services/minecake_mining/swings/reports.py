"""What a mined batch becomes: gains for economy, results for the proxy, an outcome for juice."""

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
from minecake_mining.swings.loot import Haul
from minecake_mining.swings.terms import PAYEES, Terms


@dataclass(frozen=True)
class Drops:
    """One line for each swing and item that it got, grouped by item."""

    lines_of: dict[str, slice]
    rows: Ints
    counts: Ints
    sold_for: Ints


@dataclass(frozen=True)
class Mined:
    batch: Batch
    config: Config
    at_ms: int
    terms: Terms
    """For every swing of the batch."""
    spaces: Sequence[Space]
    counted: Ints
    """The indexes of the swings that counted. `space` and `haul` have a row for each."""
    space: Ints
    haul: Haul
    version: int
    """Of the edit that has its blocks."""

    @cached_property
    def spaces_dug(self) -> list[Space]:
        """Empty if nothing broke."""
        counts = np.bincount(self.space, self.haul.broken).tolist()
        return [self.spaces[i] for i, count in enumerate(counts) if count]

    @cached_property
    def finds(self) -> list[tuple[Treasure, Ints, Ints]]:
        """Each treasure that was found, with the rows that found it and their amounts."""
        known, found = treasures(self.config), self.haul.treasures
        columns, rows = found.T.nonzero()
        amounts = found[rows, columns]
        return [(one, rows[lines], amounts[lines]) for one, lines in groups(columns, known)]

    @cached_property
    def drops(self) -> Drops:
        rows, rarities = self.haul.drops.nonzero()
        worlds = sorted({space.world for space in self.spaces})
        world_of = np.array([worlds.index(space.world) for space in self.spaces], np.int64)
        items = world_of[self.space[rows]] * len(RARITIES) + rarities
        order = items.argsort(kind="stable")
        rows, rarities = rows[order], rarities[order]
        ids = [f"{world}:{rarity}" for world in worlds for rarity in RARITIES]
        return Drops(
            dict(groups(items[order], ids)),
            rows,
            self.haul.drops[rows, rarities],
            self.haul.sold_for[rows, rarities],
        )


def gains(mined: Mined) -> Gains:
    message = Gains(batch_id=mined.batch.id, at_ms=mined.at_ms, format=formats.GAINS)
    holders, haul = mined.terms["holder"][mined.counted], mined.haul
    for asset, amounts in (
        (assets.BLOCKS, haul.broken),
        (assets.XP, haul.xp),
        (assets.COOKIES, haul.extra),
    ):
        if len(rows := np.flatnonzero(amounts)):
            message.columns.add(
                asset=asset, holders=pack(holders[rows]), amounts=pack(amounts[rows])
            )
    for treasure, rows, amounts in mined.finds:
        asset = (assets.currency if treasure.is_currency else assets.item)(treasure.id)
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
    if (taxed := haul.taxes.nonzero())[0].size:
        payees = mined.terms["payees"][mined.counted][taxed]
        message.columns.add(
            asset=assets.COOKIES, holders=pack(payees), amounts=pack(haul.taxes[taxed])
        )
    for space in mined.spaces_dug:
        if not space.is_mine:  # which is refilled whenever Redis may have lost anything
            message.versions.add(space=space.id, epoch=space.epoch.number, version=mined.version)
    return message


def fill_results(results: SwingResults, mined: Mined) -> None:
    haul, counted = mined.haul, mined.counted
    broken, xp = np.zeros((2, len(mined.terms)), np.int64)
    broken[counted], xp[counted] = haul.broken, haul.xp
    results.sequence = mined.batch.sequence
    results.broken.extend(broken.tolist())
    results.xp.extend(xp.tolist())
    drops = mined.drops
    swings, counts, sold_for = (
        column.tolist() for column in (counted[drops.rows], drops.counts, drops.sold_for)
    )
    for item, lines in drops.lines_of.items():
        results.loot.add(
            item=item, swings=swings[lines], amounts=counts[lines], sold_for=sold_for[lines]
        )
    if len(rows := np.flatnonzero(haul.extra)):
        swings, extra = counted[rows].tolist(), haul.extra[rows].tolist()
        results.loot.add(currency="cookies", swings=swings, amounts=extra, sold_for=[0] * len(rows))
    for treasure, rows, amounts in mined.finds:
        loot = results.loot.add(swings=counted[rows].tolist(), amounts=amounts.tolist())
        loot.sold_for.extend([0] * len(rows))
        setattr(loot, "currency" if treasure.is_currency else "item", treasure.id)
    for payee, taxes in zip(PAYEES, haul.taxes.T, strict=True):
        if len(rows := np.flatnonzero(taxes)):
            swings, withheld = counted[rows].tolist(), taxes[rows].tolist()
            results.taxes.add(payee=payee, swings=swings, amounts=withheld)
    if len(counted) < len(mined.terms):
        _fill_refusals(results, mined)


def outcome(
    mined: Mined, server: str, streak: Ints, name_of: Callable[[int], str | None]
) -> Outcome:
    """`streak` has an entry for each swing that counted."""
    haul, swings = mined.haul, mined.batch.swings
    rows = haul.broken.nonzero()[0]
    rows = rows[mined.space[rows].argsort(kind="stable")]
    which, space, rarest = mined.counted[rows], mined.space[rows], haul.rarest[rows]
    x, y, z = swings.target[which].T
    sessions = swings.session[which]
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
        value=pack(haul.base_value[rows]),
        accent=pack(haul.accent[rows]),
        streak=pack(streak[rows]),
        locale=pack(mined.terms["locale"][which]),
    )
    for row in (rarest == Block.DIABETIC.value).nonzero()[0]:
        if name := name_of(int(sessions[row])):
            message.top_finds.add(space=mined.spaces[space[row]].world, player_name=name)
    return message


def _fill_refusals(results: SwingResults, mined: Mined) -> None:
    verdicts, locales = mined.terms["verdict"], mined.terms["locale"]
    for verdict, locale in sorted(set(zip(verdicts.tolist(), locales.tolist(), strict=True))):
        if verdict:
            key = "refusal.unknown-space" if verdict == Reason.REASON_UNKNOWN_WORLD else None
            results.refused.add(
                refusal=refusal_message(Refused(verdict, key), mined.config, LOCALES[locale]),
                swings=np.flatnonzero((verdicts == verdict) & (locales == locale)).tolist(),
            )
