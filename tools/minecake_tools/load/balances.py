"""Add up all that the backend acknowledged to the client, and compare it with Postgres."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np

from minecake.base import amounts
from minecake.base.columns import Ints, unpack
from minecake.internal.v1.swings_pb2 import Gains
from minecake.ledger import assets
from minecake.v1.mining_pb2 import Loot, SwingResults
from minecake.v1.sell_pb2 import SellResponse
from minecake_tools.load.bots import Bots
from minecake_tools.load.scratch import PRIZE, query

_SWINGS_READ_AT_ONCE = 2500

Balances = Counter[tuple[str, str]]
"""The keys are a player's name and an asset."""


class MinedTotals:
    """These totals are for batches in which swing i is always player i's."""

    def __init__(self, bots: Bots) -> None:
        self.names = names = bots.names
        self._mine_owner = bots.mine_owner
        self._by_asset: dict[str, Ints] = defaultdict(lambda: np.zeros(len(names), np.int64))
        self._unread: list[SwingResults] = []
        self._counts = itertools.count(3 * bots.number)  # game servers do not all pause together

    def add(self, results: SwingResults) -> None:
        self._unread.append(results)
        if next(self._counts) % (_SWINGS_READ_AT_ONCE // len(self.names)) == 0:
            self.by_asset()

    def by_asset(self) -> dict[str, Ints]:
        totals = self._by_asset
        merged = SwingResults()
        loots: dict[str, Loot] = defaultdict(Loot)
        while self._unread:
            merged.MergeFrom(self._unread.pop())
        for loot in merged.loot:
            loots[loot.item or loot.currency].MergeFrom(loot)
        for asset, column in ((assets.BLOCKS, merged.broken), (assets.XP, merged.xp)):
            totals[asset] += np.array(column, np.int64).reshape(-1, len(self.names)).sum(axis=0)
        for loot in loots.values():
            asset = assets.item(loot.item) if loot.item else assets.currency(loot.currency)
            swings = np.array(loot.swings)
            sold_for = np.array(loot.sold_for)
            np.add.at(totals[asset], swings, np.where(sold_for == 0, np.array(loot.amounts), 0))
            np.add.at(totals[assets.COOKIES], swings, sold_for)
        for tax in merged.taxes:
            if tax.payee == "owner":
                np.add.at(
                    totals[assets.COOKIES], self._mine_owner[list(tax.swings)], list(tax.amounts)
                )
        return totals


class ExpectedBalances:
    def __init__(self) -> None:
        self.from_calls: Balances = Counter()
        self._mined: list[MinedTotals] = []

    def track_mining(self, bots: Bots) -> MinedTotals:
        self._mined.append(MinedTotals(bots))
        return self._mined[-1]

    def pay(self, payer: str, payee: str, thousandths: int) -> None:
        self.from_calls[payer, assets.COOKIES] -= thousandths
        self.from_calls[payee, assets.COOKIES] += thousandths

    def sell(self, name: str, sold: SellResponse) -> None:
        self.from_calls[name, assets.COOKIES] += amounts.parse_exact(sold.total)
        for sale in sold.sales:
            self.from_calls[name, assets.item(sale.item)] -= sale.count

    def add_gains(self, gains: Gains, names: Mapping[int, str]) -> None:
        for column in gains.columns:
            proceeds = column.proceeds or bytes(len(column.amounts))
            columns = (unpack(c).tolist() for c in (column.holders, column.amounts, proceeds))
            for holder, amount, sold_for in zip(*columns, strict=True):
                asset = assets.COOKIES if sold_for else column.asset
                if holder in names:  # and not a gang
                    self.from_calls[names[holder], asset] += sold_for or amount

    async def take_differences(self, postgres_url: str) -> Balances:
        """Return the differences, and expect them from now on, so that each counts only once."""
        differences = await self.differences(postgres_url)
        self.from_calls.update(differences)
        return differences

    async def differences(self, postgres_url: str) -> Balances:
        """Return what Postgres has beyond the expected balances: negative where it has less."""
        sql = "SELECT name, asset, amount FROM balances JOIN players USING (holder)"
        rows = await query(
            postgres_url,
            f"{sql} WHERE NOT asset ^@ ANY($1)",
            [assets.found(""), assets.TOKENS_MINED, assets.item(PRIZE)],
        )
        surplus = Counter({(name, asset): amount for name, asset, amount in rows})
        surplus.subtract(self.from_calls)
        for mined in self._mined:
            for asset, totals in mined.by_asset().items():
                keys = [(name, asset) for name in mined.names]
                surplus.subtract(dict(zip(keys, totals.tolist(), strict=True)))
        return Counter({key: amount for key, amount in surplus.items() if amount})
