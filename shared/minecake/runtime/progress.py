"""Progress is what a player has outside the ledger, such as a rank or an enchant.

A feature marks how it stood before each change, so that a rollback can put it back. A purchase with
no mark is never refunded. A state is stored data: a later release must still restore it.
"""

import json
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import Any

from minecake.base.phrases import Phrase, Value
from minecake.config.model import Config
from minecake.infra import pruning
from minecake.infra.database import Connection
from minecake.ledger import rollup
from minecake.ledger.assets import Holdings
from minecake.runtime.unit_of_work import UnitOfWork

State = Any
"""This is anything that JSON can hold. None stands for a thing that the player does not have."""


@dataclass(frozen=True)
class Progress:
    """Each function is about one thing of this kind, given by its holder and its key."""

    kind: str
    read: Callable[[UnitOfWork, int, str], Awaitable[State]]
    restore: Callable[[UnitOfWork, int, str, State], Awaitable[None]]
    name: Callable[[Config, str], Value]
    describe: Callable[[Config, State], Value]
    """This is never given None."""
    is_theirs: Callable[[str, Holdings], bool] = lambda key, holdings: True
    """A thing that has changed hands is left as it is."""

    async def remember(
        self, work: UnitOfWork, holder: int, key: str = "", *, is_paid: bool = True
    ) -> None:
        """Mark how a thing stands. Call this once its price is posted, and before it changes."""
        await self.mark(work, holder, key, await self.read(work, holder, key), is_paid=is_paid)

    async def mark(
        self, work: UnitOfWork, holder: int, key: str, state: State, *, is_paid: bool
    ) -> None:
        payment = "currval('transactions_id_seq')" if is_paid else "NULL"
        await work.tx.execute(
            "INSERT INTO progress_marks (holder, at_ms, kind, key, state, payment)"
            f" VALUES ($1, $2, $3, $4, $5, {payment})",
            holder,
            work.now_ms,
            self.kind,
            key,
            json.dumps(state),
        )

    async def rewrite(
        self, work: UnitOfWork, holder: int, change: Callable[[State], State]
    ) -> None:
        """Change a holder's past states, so that no rollback brings back what was refunded."""
        query = "SELECT id, state FROM progress_marks WHERE (holder, kind) = ($1, $2)"
        rows = await work.tx.fetch(query, holder, self.kind)
        await work.tx.executemany(
            "UPDATE progress_marks SET state = $2 WHERE id = $1",
            [(number, json.dumps(change(json.loads(state)))) for number, state in rows],
        )


@dataclass(frozen=True)
class Mark:
    id: int
    kind: str
    key: str
    state: State
    payment: int | None


def as_a_level(config: Config, level: int) -> Phrase:
    return Phrase("progress.level", level=level)


async def marks_since(connection: Connection, holder: int, since_ms: int) -> list[Mark]:
    """Return the marks of the changes that still stand, oldest first."""
    rows = await connection.fetch(
        "SELECT id, kind, key, state, payment FROM progress_marks"
        " WHERE holder = $1 AND at_ms >= $2 AND rollback IS NULL ORDER BY id",
        holder,
        since_ms,
    )
    return [Mark(**{**row, "state": json.loads(row["state"])}) for row in rows]


async def forget_payments_in(tx: Connection, holder: int, asset: str) -> None:
    """Keep a rollback from giving back an item, once what it became has been taken away."""
    await tx.execute(
        "UPDATE progress_marks m SET payment = NULL WHERE holder = $1 AND EXISTS ("
        " SELECT FROM entries e WHERE (e.holder, e.transaction, e.asset) = ($1, m.payment, $2))",
        holder,
        asset,
    )


async def set_aside(tx: Connection, marks: Collection[Mark], rollback: int) -> None:
    query = "UPDATE progress_marks SET rollback = $2 WHERE id = ANY($1)"
    await tx.execute(query, [mark.id for mark in marks], rollback)


async def bring_back(tx: Connection, holder: int, rollback: int) -> None:
    query = "UPDATE progress_marks SET rollback = NULL WHERE (holder, rollback) = ($1, $2)"
    await tx.execute(query, holder, rollback)


async def prune_marks(work: UnitOfWork) -> bool:
    starts_ms = await rollup.detail_starts_ms(work.tx)
    return await pruning.prune(work.tx, "progress_marks", "at_ms < $1", starts_ms)
