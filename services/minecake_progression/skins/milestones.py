"""Skins unlock as players pass their milestones, and then stay unlocked."""

from minecake.base.amounts import MILLI
from minecake.base.phrases import Phrase
from minecake.config.systems import is_on
from minecake.ledger import assets
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.skins.progress import SKIN
from minecake_progression.skins.settings import Milestone, SkinsSettings

COUNTERS: dict[Milestone, tuple[str, int]] = {
    "blocks": (assets.BLOCKS, 1),
    "tokens": (assets.TOKENS_MINED, MILLI),
}
"""Each milestone has the asset that counts it, and how many units of that asset make one."""
_AT_ONCE = 200


async def unlock_for_everyone(work: UnitOfWork) -> None:
    if is_on(work.config, "skins"):
        await unlock(work, "SELECT holder FROM sessions")


async def unlock(work: UnitOfWork, holders: str, *arguments: object) -> None:
    """Unlock the skins that some players have earned.

    `holders` is a query that selects those players, and whose arguments start at $4.
    """
    skins = work.config[SkinsSettings].skins
    goals = [
        (key, COUNTERS[milestone][0], count * COUNTERS[milestone][1])
        for key, skin in skins.items()
        for milestone, count in skin.milestone.items()
    ]
    if not goals:
        return
    unlocked = await work.tx.fetch(
        f"""
        INSERT INTO skins (holder, key) SELECT holder, key
        FROM ({holders}) chosen JOIN balances b USING (holder)
        JOIN unnest($1::text[], $2::text[], $3::bigint[]) AS goal (key, counter, needed)
            ON b.asset = counter COLLATE "C" AND amount >= needed
        WHERE NOT EXISTS (SELECT FROM skins s WHERE (s.holder, s.key) = (b.holder, goal.key))
        ORDER BY holder, key LIMIT {_AT_ONCE} ON CONFLICT DO NOTHING RETURNING holder, key
        """,
        *zip(*goals, strict=True),
        *arguments,
    )
    for holder, key in unlocked:
        await SKIN.mark(work, holder, key, None, is_paid=False)
        [player] = await work.players.by_holders([holder])
        command = work.hint("skin", work.config[SkinsSettings].skins[key].name)
        news = Phrase("skin.unlocked", skin=skins[key], command=command)
        work.notify(player, work.translator_for(player).reply(news))
        await work.play_moment_for(player, "reward", what=skins[key].name)
