"""Balances and their entries are always written together.

A holder's balances are changed only under the lock of their row in `holders`, and those rows are
locked in the order of their ids, so two transactions never wait for each other.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

import asyncpg

from minecake.base.clock import to_datetime
from minecake.base.time_units import start_of_hour
from minecake.infra.database import Connection
from minecake.ledger import assets, debts
from minecake.ledger.assets import Holdings, Move
from minecake.ledger.errors import Frozen, OverCap, Shortfall
from minecake.ledger.flows import Flows
from minecake.ledger.reversals import Posted

UNDO, ROLLBACK, RESTITUTION, REPAYMENT = "undo", "rollback", "restitution", "repayment"
REVOCATION = "revocation"
CORRECTIONS = UNDO, ROLLBACK, RESTITUTION, REPAYMENT, REVOCATION
"""Transactions of these kinds only mend earlier ones. A restitution reverses a rollback."""

_MOVES = "unnest($1::bigint[], $2::text[], $3::bigint[]) AS m (holder, asset, amount)"
_REVISE = "UPDATE holders SET revision = revision + 1 WHERE id = ANY($1)"


class Ledger:
    def __init__(self, tx: Connection, now_ms: int, request_id: str, flows: Flows) -> None:
        self._flows = flows
        self._tx = tx
        self._now_ms = now_ms
        self._request_id = request_id or None

    async def holder(self, kind: str, key: str) -> int:
        """Return the id of an account, opening it if it is new."""
        select = "SELECT id FROM holders WHERE kind = $1 AND key = $2"
        insert = "INSERT INTO holders (kind, key) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        if (holder := await self._tx.fetchval(select, kind, key)) is None:
            await self._tx.execute(insert, kind, key)
            holder = await self._tx.fetchval(select, kind, key)
        return int(holder)

    async def set_frozen(self, holder: int, *, frozen: bool) -> None:
        await self._tx.execute("UPDATE holders SET frozen = $2 WHERE id = $1", holder, frozen)

    async def is_frozen(self, holder: int) -> bool:
        return bool(await self._tx.fetchval("SELECT frozen FROM holders WHERE id = $1", holder))

    async def lock(self, holders: Collection[int]) -> dict[int, bool]:
        """Lock the holders, and return whether each that exists is frozen.

        Lock all that you will need in one call.
        """
        rows = await self._tx.fetch(
            "SELECT id, frozen, has_debts FROM holders WHERE id = ANY($1)"
            " ORDER BY id FOR NO KEY UPDATE",
            holders,
        )
        self._flows.debtors.update(row[0] for row in rows if row[2])
        return {row[0]: row[1] for row in rows}

    async def holdings(self, holder: int) -> Holdings:
        rows = await self._tx.fetch(
            "SELECT asset, amount FROM balances WHERE holder = $1 ORDER BY asset", holder
        )
        return Holdings((row["asset"], row["amount"]) for row in rows)

    async def holdings_of_each(self, holders: Collection[int]) -> dict[int, Holdings]:
        found, _ = await self.holdings_and_revisions(holders)
        return {holder: found.get(holder) or Holdings() for holder in holders}

    async def holdings_and_revisions(
        self, holders: Collection[int]
    ) -> tuple[dict[int, Holdings], dict[int, int]]:
        """Return each holder's holdings, and the revision that those are."""
        rows = await self._tx.fetch(
            "SELECT id, revision, assets, amounts FROM holders, LATERAL ("
            " SELECT array_agg(asset) AS assets, array_agg(amount) AS amounts FROM balances"
            " WHERE holder = id) held WHERE id = ANY($1)",
            holders,
        )
        holdings = {row[0]: Holdings(zip(row[2] or (), row[3] or (), strict=True)) for row in rows}
        return holdings, {row[0]: row[1] for row in rows}

    async def post(
        self, kind: str, moves: Iterable[Move], note: str = "", *, despite_freeze: bool = False
    ) -> dict[int, Holdings]:
        """Make every move or raise a LedgerError. Return each holder's holdings afterwards."""
        net = _net(moves)
        frozen = await self.lock({move.holder for move in net})
        if any(frozen.values()) and not despite_freeze:
            raise Frozen({holder for holder, is_frozen in frozen.items() if is_frozen})
        after = {holder: await self.holdings(holder) for holder in frozen}
        for holder, asset, amount in net:
            after[holder][asset] += amount
        balances = [Move(holder, asset, after[holder][asset]) for holder, asset, _ in net]
        if missing := {asset: -amount for _, asset, amount in balances if amount < 0}:
            raise Shortfall(missing)
        if any(amount > assets.cap(asset) for _, asset, amount in balances):
            raise OverCap
        await self._set_balances(balances)
        await self._record(kind, net, note)
        self._flows.add(kind, net)
        return after

    async def last_posted(self) -> int:
        """Return the id of the transaction that `post` has just made."""
        return int(await self._tx.fetchval("SELECT currval('transactions_id_seq')"))

    async def reverse(self, posted: Posted, note: str) -> int:
        """Post the opposite of a transaction, mark that as undone, and return the new one's id."""
        await self.post(UNDO, posted.opposite, note, despite_freeze=True)
        reversal: int = await self._tx.fetchval(
            "INSERT INTO reversals (transaction, holder, reversal)"
            " SELECT $1, unnest($2::bigint[]), currval('transactions_id_seq') RETURNING reversal",
            posted.id,
            posted.holders,
        )
        return reversal

    async def correct(self, kind: str, changes: Iterable[Move], note: str) -> None:
        """Make these changes, frozen or not. What a holder lacks becomes their debt."""
        net = _net(changes)
        holders = list(await self.lock({change.holder for change in net}))
        owed = await debts.of_each(self._tx, holders)
        settlement = debts.settle(net, await self.holdings_of_each(holders), owed)
        if settlement.moves:
            await self.post(kind, settlement.moves, note, despite_freeze=True)
        await debts.save(self._tx, settlement.debts)

    async def after_debt(self, holder: int, asset: str, balance: int) -> int:
        """Return what a locked holder's balance will be once this transaction has repaid a debt."""
        if holder not in self._flows.debtors:
            return balance
        return max(balance - (await debts.of(self._tx, holder))[asset], 0)

    async def repay_debts(self) -> set[int]:
        """Have the debtors who were locked repay what they can. Return those who are now clear."""
        held = await self.holdings_of_each(self._flows.debtors)
        owed = await debts.of_each(self._tx, self._flows.debtors)
        due = [Move(holder, asset, 0) for holder in owed for asset in owed[holder]]
        paid, left = debts.settle(due, held, owed)
        if not paid:
            return set()
        await self._set_balances([Move(h, asset, held[h][asset] + n) for h, asset, n in paid])
        await self._tx.execute(
            f"""
            WITH revised AS ({_REVISE})
            INSERT INTO entries AS e (holder, transaction, asset, amount)
            SELECT holder, $4, asset, amount FROM {_MOVES}
            ON CONFLICT (holder, transaction, asset)
            DO UPDATE SET amount = e.amount + excluded.amount
            """,
            *_columns(paid),
            await self._hourly_transaction(REPAYMENT),
        )
        self._flows.add(REPAYMENT, paid)
        await debts.save(self._tx, left)
        for holder, asset, amount in left:
            owed[holder][asset] = amount
        return {move.holder for move in paid if not any(owed[move.holder].values())}

    async def accounts_of(self, key: str) -> list[int]:
        """Return each account whose key is this one or, like an escrow's, ends in it."""
        query = "SELECT id FROM holders WHERE key = $1 OR key LIKE '%:' || $1"
        return [row["id"] for row in await self._tx.fetch(query, key)]

    async def forget(self, key: str) -> None:
        """Erase a key from all the accounts that have it. Their entries stay."""
        erase = "UPDATE holders SET key = 'erased:' || id WHERE id = ANY($1)"
        await self._tx.execute(erase, await self.accounts_of(key))

    async def credit_income(self, kind: str, credits: Sequence[Move]) -> list[Move]:
        """Add to the hour's one entry for each holder and asset, frozen or not.

        The holders must exist and be locked, and no holder and asset may come twice. Returns the
        credits that would pass a cap, of which nothing is made.
        """
        caps = {asset: assets.cap(asset) for asset in {credit.asset for credit in credits}}
        fitting = [credit for credit in credits if credit.amount <= caps[credit.asset]]
        left = [credit for credit in credits if credit.amount > caps[credit.asset]]
        if not fitting:
            return left
        rows = await self._tx.fetch(
            f"""
            WITH credited AS (
                INSERT INTO balances AS b (holder, asset, amount)
                SELECT holder, asset, amount FROM {_MOVES}
                ON CONFLICT (holder, asset) DO UPDATE SET amount = b.amount + excluded.amount
                WHERE b.amount + excluded.amount
                    <= ($6::bigint[])[array_position($5::text[], b.asset COLLATE "default")]
                RETURNING holder, asset
            ), moves AS (
                SELECT m.holder, m.asset, m.amount, credited.holder IS NOT NULL AS made
                FROM {_MOVES} FULL JOIN credited USING (holder, asset)
            ), recorded AS (
                INSERT INTO entries AS e (holder, transaction, asset, amount)
                SELECT holder, $4, asset, amount FROM moves WHERE made
                ON CONFLICT (holder, transaction, asset)
                DO UPDATE SET amount = e.amount + excluded.amount
            ), revised AS (
                {_REVISE}
            )
            SELECT holder, asset, amount FROM moves WHERE NOT made
            """,
            *_columns(fitting),
            await self._hourly_transaction(kind),
            list(caps),
            list(caps.values()),
        )
        self._flows.add(kind, [*fitting, *(Move(row[0], row[1], -row[2]) for row in rows)])
        return left + [Move(*row) for row in rows]

    async def _set_balances(self, balances: Sequence[Move]) -> None:
        if emptied := [balance for balance in balances if not balance.amount]:
            await self._tx.execute(
                f"DELETE FROM balances b USING {_MOVES}"
                " WHERE (b.holder, b.asset) = (m.holder, m.asset)",
                *_columns(emptied),
            )
        try:
            await self._tx.execute(
                "INSERT INTO balances (holder, asset, amount)"
                f" SELECT holder, asset, amount FROM {_MOVES} WHERE amount > 0"
                " ON CONFLICT (holder, asset) DO UPDATE SET amount = excluded.amount",
                *_columns(balances),
            )
        except asyncpg.UniqueViolationError as error:  # someone else has this unique item
            raise OverCap from error

    async def _record(self, kind: str, moves: Sequence[Move], note: str) -> None:
        is_transfer = not _net(move._replace(holder=0) for move in moves)
        await self._tx.execute(
            f"""
            WITH t AS (
                INSERT INTO transactions (kind, at, is_transfer, request_id, note)
                VALUES ($4, $5, $6, $7, $8) RETURNING id
            ), revised AS (
                {_REVISE}
            )
            INSERT INTO entries (holder, transaction, asset, amount)
            SELECT holder, t.id, asset, amount FROM t, {_MOVES}
            """,
            *_columns(moves),
            kind,
            to_datetime(self._now_ms),
            is_transfer,
            self._request_id,
            note,
        )

    async def _hourly_transaction(self, kind: str) -> int:
        key = kind, to_datetime(start_of_hour(self._now_ms))
        select = "SELECT id FROM transactions WHERE is_hourly AND kind = $1 AND at = $2"
        if (transaction := await self._tx.fetchval(select, *key)) is None:
            await self._tx.execute(
                "INSERT INTO transactions (kind, at, is_hourly) VALUES ($1, $2, true)"
                " ON CONFLICT DO NOTHING",
                *key,
            )
            transaction = await self._tx.fetchval(select, *key)
        return int(transaction)


def _net(moves: Iterable[Move]) -> list[Move]:
    sums: Counter[tuple[int, str]] = Counter()
    for holder, asset, amount in moves:
        sums[holder, asset] += amount
    return [Move(holder, asset, amount) for (holder, asset), amount in sums.items() if amount]


def _columns(moves: Sequence[Move]) -> tuple[list[int], list[str], list[int]]:
    return [m[0] for m in moves], [m[1] for m in moves], [m[2] for m in moves]
