"""The books show the ledger as if nothing that was undone or rolled back had ever happened.

An escrow counts as its owner, a debt as a negative balance, and an erased player as nobody.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import NamedTuple

from minecake.base.time_units import start_of_hour
from minecake.ledger import assets
from minecake.ledger.assets import COOKIES
from minecake.ledger.book import CORRECTIONS
from minecake.runtime.dealings import Escrow, UsualPrices
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.rollbacks.prices import Prices
from minecake_progression.rollbacks.rules import MINE_TAX, Step

_NOW = 0
"""The rows of the balances have this in place of a transaction's id."""

# Each `OFFSET 0` keeps a lookup by key from becoming a join, for which Postgres may read a table.
# This is one statement, so that the balances are those that the entries led to.
_HISTORY = f"""
    WITH own AS MATERIALIZED (
        SELECT t.id, t.kind, (extract(epoch FROM t.at) * 1000)::bigint AS at_ms, t.is_transfer,
            holder, asset, amount
        FROM unnest($1::bigint[]) AS account (id), LATERAL (
            SELECT transaction, holder, asset, amount FROM entries
            WHERE holder = account.id AND transaction > $2 OFFSET 0
        ) e, LATERAL (SELECT * FROM transactions WHERE id = e.transaction OFFSET 0) t
        WHERE t.kind NOT IN {CORRECTIONS} AND ($3 OR NOT starts_with(asset, 'counter/'))
            AND NOT EXISTS (
                SELECT FROM reversals r WHERE (r.transaction, r.holder) = (t.id, e.holder) OFFSET 0
            )
    ), steps AS MATERIALIZED (
        SELECT DISTINCT id, is_transfer FROM own
    )
    SELECT id, holder, asset, amount, kind, at_ms FROM own
    UNION ALL SELECT id, holder, asset, amount, NULL, NULL FROM steps, LATERAL (
        SELECT holder, asset, amount FROM entries
        WHERE is_transfer AND transaction = id AND holder <> ALL($1)
        UNION ALL SELECT holder, asset, -amount FROM voided_entries
        WHERE transaction = id AND (is_transfer OR holder = $1[1])
    ) others
    UNION ALL SELECT {_NOW}, holder, asset, amount, NULL, NULL FROM balances WHERE holder = ANY($1)
    UNION ALL SELECT {_NOW}, holder, asset, -amount, NULL, NULL FROM debts WHERE holder = $1[1]
"""
_COUNT = """
    SELECT count(*)
    FROM (SELECT FROM entries WHERE holder = ANY($1) AND transaction > $2 LIMIT $3) some_entries
"""
# A tax is in its payee's mining, which their own rollback may have taken.
_TAXES = f"""
    SELECT t.id, hour_ms, payee,
        least(paid.amount - by_payers, mined.amount - by_anyones)::bigint AS amount
    FROM taxes_paid paid, LATERAL (
        SELECT id FROM transactions
        WHERE is_hourly AND (kind, at) = ('mining', to_timestamp(hour_ms / 1000)) OFFSET 0
    ) t, LATERAL (
        SELECT amount FROM entries
        WHERE (holder, transaction, asset) = (payee, t.id, '{COOKIES}') OFFSET 0
    ) mined, LATERAL (
        SELECT coalesce(sum(v.amount) FILTER (WHERE r.holder = payer), 0) AS by_payers,
            coalesce(sum(v.amount), 0) AS by_anyones
        FROM voided_entries v JOIN rollbacks r ON r.id = v.rollback
        WHERE (v.transaction, v.holder, v.asset) = (t.id, payee, '{COOKIES}')
    ) voided
    WHERE payer = $1 AND hour_ms >= $2
        AND NOT EXISTS (SELECT FROM reversals r WHERE (r.transaction, r.holder) = (t.id, payee))
"""
_ACCOUNTS = """
    SELECT h.id, CASE WHEN h.kind = 'gang' THEN h.id ELSE (
        SELECT holder FROM holders owner JOIN players ON holder = owner.id
        WHERE (owner.kind, owner.key) = ('player', regexp_replace(h.key, '^.*:', ''))
    ) END FROM holders h WHERE h.id = ANY($1)
"""


class History(NamedTuple):
    balances: Counter[str]
    """The account had these before the first of the steps."""
    steps: list[Step]


class Books:
    def __init__(self, work: UnitOfWork, most_entries: int) -> None:
        self._work = work
        self._entries_left = most_entries
        self._accounts: dict[int, int | None] = {}

    async def prices(self, suspect: int) -> Prices:
        work = self._work
        base = {assets.item(item.id): item.price for item in work.game.items.values() if item.price}
        usual: dict[tuple[str, str], Fraction] = {}
        for market in work.config.registry.all(UsualPrices):
            usual.update(await market.read(work, suspect))
        return Prices(base, usual)

    async def holders_of(self, accounts: Collection[int]) -> dict[int, list[int]]:
        """Return each account's own holder, followed by its escrows."""
        prefixes = [escrow.prefix for escrow in self._work.config.registry.all(Escrow)]
        holders = {account: [account] for account in accounts}
        for account, escrow in await self._work.tx.fetch(
            "SELECT owner.id, e.id FROM holders owner, unnest($2::text[]) prefix, LATERAL ("
            " SELECT id FROM holders WHERE (kind, key) = ('escrow', prefix || ':' || owner.key)"
            " OFFSET 0) e WHERE owner.id = ANY($1)",
            accounts,
            prefixes,
        ):
            holders[account].append(escrow)
        return holders

    async def accounts_of(self, holders: Iterable[int]) -> dict[int, int | None]:
        """Return a mapping that has the account of each of these holders, or None if erased."""
        if unknown := set(holders) - self._accounts.keys():
            self._accounts.update(map(tuple, await self._work.tx.fetch(_ACCOUNTS, unknown)))
        return self._accounts

    async def history(self, account: int, after: int, *, counters: bool = False) -> History | None:
        """Read an account's steps after a transaction, or return None if that is past the limit."""
        tx = self._work.tx
        holders = (await self.holders_of([account]))[account]
        count = await tx.fetchval(_COUNT, holders, after, self._entries_left + 1)
        if count > self._entries_left:
            return None
        self._entries_left -= count
        rows = await tx.fetch(_HISTORY, holders, after, counters)
        accounts = await self.accounts_of({row[1] for row in rows})
        headings = {}
        moves: dict[int, dict[int, dict[str, int]]] = defaultdict(dict)
        for number, holder, asset, amount, kind, at_ms in rows:
            if kind:
                headings[number] = kind, at_ms
            if owner := accounts[holder]:
                own = moves[number].setdefault(owner, {})
                own[asset] = own.get(asset, 0) + amount
        balances = Counter(moves[_NOW].get(account))
        steps = []
        for number in sorted(headings):
            if account in (left := _without_zeros(moves[number])):
                steps.append(Step(number, *headings[number], left))
                balances.subtract(left[account])
        return History(balances, steps)

    async def has_mined_since(self, account: int, since_ms: int) -> bool:
        query = "SELECT settled_ms >= $2 FROM settled_marks WHERE holder = $1"
        return bool(await self._work.tx.fetchval(query, account, since_ms))

    async def taxes(self, payer: int, since_ms: int) -> list[Step]:
        """Read what a player's mining paid to others, from the start of an instant's hour."""
        rows = await self._work.tx.fetch(_TAXES, payer, start_of_hour(since_ms))
        accounts = await self.accounts_of(row["payee"] for row in rows)
        return [
            Step(number, MINE_TAX, at_ms, {payee: {COOKIES: amount}})
            for number, at_ms, payee, amount in rows
            if amount > 0 and accounts[payee]
        ]


def _without_zeros(moves: dict[int, dict[str, int]]) -> dict[int, dict[str, int]]:
    if all(all(own.values()) for own in moves.values()):
        return moves
    kept = {one: {a: n for a, n in own.items() if n} for one, own in moves.items()}
    return {one: own for one, own in kept.items() if own}
