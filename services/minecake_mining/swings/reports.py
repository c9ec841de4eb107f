"""What a mined batch becomes: gains for economy, results for the proxy, outcomes for juice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from minecake.columns import Ints, pack
from minecake.config.model import Config
from minecake.game.kinds import RARITIES, Block
from minecake.internal.v1.swings_pb2 import Gains, Outcome
from minecake.ledger import assets
from minecake.refusal import Reason, Refused
from minecake.terrain.changes import Changes
from minecake.terrain.space import Space
from minecake.text.templates import LOCALES
from minecake.v1.mining_pb2 import SwingResults
from minecake_mining.swings.batch import Batch
from minecake_mining.swings.loot import Haul
from minecake_mining.swings.terms import Terms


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
    changes: Sequence[Changes]

    @cached_property
    def drops(self) -> list[tuple[str, Ints, Ints, Ints]]:
        """For each item: its id, the rows that got it, how many, and their proceeds."""
        found = []
        for index, space in enumerate(self.spaces):
            here = self.haul.drops * (self.space == index)[:, None]
            for column in np.flatnonzero(here.any(axis=0)):
                rows = np.flatnonzero(here[:, column])
                item = f"{space.id}:{RARITIES[column]}"
                found.append((item, rows, here[rows, column], self.haul.sold_for[rows, column]))
        return found


def gains(mined: Mined) -> Gains:
    message = Gains(batch_id=mined.batch.id, at_ms=mined.at_ms)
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
    for item, rows, counts, sold_for in mined.drops:
        message.columns.add(
            asset=assets.item(item),
            holders=pack(holders[rows]),
            amounts=pack(counts),
            proceeds=pack(sold_for) if sold_for.any() else b"",
        )
    for change in mined.changes:
        epoch = change.epoch
        message.versions.add(space=epoch.space, epoch=epoch.number, version=change.version)
    return message


def fill_results(results: SwingResults, mined: Mined) -> None:
    haul, counted = mined.haul, mined.counted
    broken, xp = np.zeros((2, len(mined.terms)), np.int64)
    broken[counted], xp[counted] = haul.broken, haul.xp
    results.sequence = mined.batch.sequence
    results.broken.extend(broken.tolist())
    results.xp.extend(xp.tolist())
    for item, rows, counts, sold_for in mined.drops:
        swings = counted[rows].tolist()
        results.loot.add(
            item=item, swings=swings, amounts=counts.tolist(), sold_for=sold_for.tolist()
        )
    if len(rows := np.flatnonzero(haul.extra)):
        swings, extra = counted[rows].tolist(), haul.extra[rows].tolist()
        results.loot.add(currency="cookies", swings=swings, amounts=extra, sold_for=[0] * len(rows))
    if len(counted) < len(mined.terms):
        _fill_refusals(results, mined)


def outcomes(
    mined: Mined, server: str, streak: Ints, name_of: Callable[[int], str | None]
) -> Iterator[Outcome]:
    """`streak` has an entry for each swing that counted."""
    haul, swings = mined.haul, mined.batch.swings
    for index, space in enumerate(mined.spaces):
        rows = np.flatnonzero((mined.space == index) & (haul.broken > 0))
        if not len(rows):
            continue
        which = mined.counted[rows]
        x, y, z = swings.target[which].T
        lucky = swings.session[which[haul.rarest[rows] == Block.DIABETIC]]
        yield Outcome(
            server=server,
            space=space.id,
            session=pack(swings.session[which]),
            x=pack(x),
            y=pack(y),
            z=pack(z),
            block=pack(haul.rarest[rows]),
            value=pack(haul.base_value[rows]),
            streak=pack(streak[rows]),
            locale=pack(mined.terms["locale"][which]),
            top_finders=filter(None, map(name_of, lucky.tolist())),
        )


def _fill_refusals(results: SwingResults, mined: Mined) -> None:
    verdicts, locales = mined.terms["verdict"], mined.terms["locale"]
    for verdict, locale in sorted(set(zip(verdicts.tolist(), locales.tolist(), strict=True))):
        if verdict:
            key = "refusal.unknown-space" if verdict == Reason.REASON_UNKNOWN_WORLD else None
            results.refused.add(
                refusal=Refused(verdict, key).message(mined.config, LOCALES[locale]),
                swings=np.flatnonzero((verdicts == verdict) & (locales == locale)).tolist(),
            )
