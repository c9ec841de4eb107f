"""Autosell can leave alone the resources that a player's remaining ranks need more of.

Mining knows no holdings, so it is told which items to withhold. It hears that a need is met once
the gains are settled: a player keeps a few seconds' worth too many, and no sale is ever undone.
"""

from minecake.modifiers.rules import player_scope
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.selling.rules import lacking

_AT_ONCE = 1000


class WithheldUpdater:
    def __init__(self) -> None:
        self._checked: set[tuple[object, ...]] = set()

    async def update_withheld(self, work: UnitOfWork) -> None:
        rows = await work.tx.fetch(
            """
            SELECT holder, p.rank, h.revision, a.withheld
            FROM sessions JOIN autosell_choices a USING (holder) JOIN players p USING (holder)
            JOIN holders h ON h.id = holder
            WHERE a.keep ORDER BY holder
            """
        )
        states = {(work.config.version, *row[:3], *row["withheld"]): row for row in rows}
        new = [state for state in states if state not in self._checked][:_AT_ONCE]
        holders = [states[state]["holder"] for state in new]
        holdings = await work.ledger.holdings_of_each(holders) if new else {}
        up_to_date = set(states) & self._checked
        for state in new:
            holder, rank, _, withheld = states[state]
            wanted = lacking(work.game, rank, holdings[holder].of_kind("item"))
            if wanted == withheld:
                up_to_date.add(state)
                continue
            await work.tx.execute(
                "UPDATE autosell_choices SET withheld = $2 WHERE holder = $1 AND keep",
                holder,
                wanted,
            )
            work.refresh_snapshot(player_scope(holder))
        self._checked = up_to_date
