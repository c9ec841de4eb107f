"""Prestige multiplies sales. The rest of the game sees that as a lasting modifier."""

from decimal import Decimal

from minecake.modifiers import store as modifier_store
from minecake.modifiers.rules import SALE, Modifier, player_scope
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.prestige.rules import sale_multiplier
from minecake_progression.prestige.settings import PrestigeSettings

SOURCE = "prestige"
_AT_ONCE = 250


async def grant(work: UnitOfWork, holder: int, prestige: int, ascension: int) -> Decimal:
    multiplier = sale_multiplier(work.config[PrestigeSettings], prestige, ascension)
    await modifier_store.put(work.tx, player_scope(holder), Modifier(SALE, multiplier, SOURCE))
    work.refresh_snapshot(player_scope(holder))
    return multiplier


class BonusUpdater:
    """When the owner changes the bonus, this job gives the new one to those who had the old."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._done_for = 0

    async def follow_config(self) -> None:
        while self._done_for != self._runtime.config.current.version:
            async with self._runtime.work() as work:
                if await work.is_outdated():
                    return
                outdated = await _outdated(work)
                for holder, prestige, ascension in outdated:
                    await grant(work, holder, prestige, ascension)
            if len(outdated) < _AT_ONCE:
                self._done_for = work.config.version


async def _outdated(work: UnitOfWork) -> list[tuple[int, int, int]]:
    """Lock the next players whose stored bonus is not what their prestige and ascension earn."""
    settings = work.config[PrestigeSettings]
    levels_held = await work.tx.fetch(
        "SELECT DISTINCT prestige, ascension FROM players WHERE prestige + ascension > 0"
    )
    rows = await work.tx.fetch(
        """
        SELECT holder, prestige, ascension FROM players
        JOIN unnest($2::int[], $3::int[], $4::numeric[]) AS due (prestige, ascension, value)
            USING (prestige, ascension)
        LEFT JOIN modifiers m ON (m.scope, m.source) = ('player:' || holder, $1)
        WHERE m.value IS DISTINCT FROM due.value
        ORDER BY holder LIMIT $5 FOR NO KEY UPDATE OF players
        """,
        SOURCE,
        [row["prestige"] for row in levels_held],
        [row["ascension"] for row in levels_held],
        [sale_multiplier(settings, row["prestige"], row["ascension"]) for row in levels_held],
        _AT_ONCE,
    )
    return [(holder, prestige, ascension) for holder, prestige, ascension in rows]
