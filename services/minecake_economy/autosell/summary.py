"""This module adds up what autosell sells, and tells each player once a minute."""

from collections import Counter
from collections.abc import Iterable

from minecake.base.amounts import LARGEST
from minecake.base.phrases import Cash, Phrase
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.selling.settings import SellSettings

_SENT_AT_ONCE = 200


async def tally(work: UnitOfWork, sales: Iterable[tuple[int, int, int]]) -> None:
    """Add up sales, each of which is a holder, a count of items and their proceeds."""
    items = Counter[int]()
    proceeds = Counter[int]()
    for holder, count, earned in sales:
        items[holder] += count
        proceeds[holder] += earned
    if items:
        await work.tx.execute(
            """
            INSERT INTO autosell_tallies AS t (holder, items, proceeds, since_ms)
            SELECT holder, items, proceeds, $4
            FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS sale (holder, items, proceeds)
            ON CONFLICT (holder) DO UPDATE
            SET items = t.items + excluded.items, proceeds = t.proceeds + excluded.proceeds
            """,
            list(items),
            [min(count, LARGEST) for count in items.values()],
            list(proceeds.values()),
            work.now_ms,
        )


async def send_summaries(work: UnitOfWork) -> None:
    rows = await work.tx.fetch(
        """
        DELETE FROM autosell_tallies WHERE holder = ANY(ARRAY(
            SELECT holder FROM autosell_tallies WHERE since_ms <= $1
            ORDER BY since_ms LIMIT $2 FOR UPDATE SKIP LOCKED
        )) RETURNING holder, items, proceeds
        """,
        work.now_ms - work.config[SellSettings].summary_seconds * 1000,
        _SENT_AT_ONCE,
    )
    summaries = {
        holder: Phrase("autosell.summary", count=int(items), total=Cash(int(proceeds)))
        for holder, items, proceeds in rows
    }
    for player in await work.players.by_holders(list(summaries)) if rows else ():
        work.notify(player, work.translator_for(player).reply(summaries[player.holder]))
