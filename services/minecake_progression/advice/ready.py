"""A price can be met in many ways, so a job looks at the balances of those who are online."""

from minecake.base.phrases import Phrase
from minecake.config.systems import is_on
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.advice.settings import AdviceSettings
from minecake_progression.ranks.rules import price

_MARK_THE_READY = """
    WITH ready AS (
        SELECT s.id, 'ready:' || p.rank AS about FROM sessions s JOIN players p USING (holder)
        WHERE p.rank < $4 AND NOT EXISTS (
            SELECT FROM advice_given WHERE (session, about) = (s.id, 'ready:' || p.rank)
        ) AND NOT EXISTS (
            SELECT FROM unnest($1::bigint[], $2::text[], $3::bigint[]) AS part (rank, asset, amount)
            WHERE part.rank = p.rank + 1 AND part.amount > coalesce((
                SELECT amount FROM balances b WHERE (b.holder, b.asset) = (p.holder, part.asset)
            ), 0)
        ) FOR KEY SHARE OF s SKIP LOCKED
    ), marked AS (
        INSERT INTO advice_given (session, about) SELECT id, about FROM ready ORDER BY id
        ON CONFLICT DO NOTHING RETURNING session
    )
    SELECT holder FROM sessions JOIN marked ON session = id
"""


async def announce_ready_ranks(work: UnitOfWork) -> None:
    """Tell each player once for each rank, and again at each visit until they pay."""
    if not (is_on(work.config, "advice") and work.config[AdviceSettings].announce_ready_rank):
        return
    ranks = work.game.ranks
    parts = [(rank.number, *part) for rank in ranks for part in price(rank).items()]
    columns = [[part[column] for part in parts] for column in range(3)]
    holders = [holder for (holder,) in await work.tx.fetch(_MARK_THE_READY, *columns, len(ranks))]
    for player in await work.players.by_holders(holders) if holders else ():
        if following := work.game.next_rank(player.rank):
            news = Phrase("advice.ready", rank=following, command=work.hint("rankup"))
            work.notify(player, work.translator_for(player).reply(news))
