"""The client's own record of all that was acknowledged, to compare with Postgres."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import asyncpg
import numpy as np

from minecake.columns import Ints
from minecake.ledger import assets
from minecake.v1.mining_pb2 import SwingResults

Balances = Counter[tuple[str, str]]
"""By player's name and asset."""


class MinedTotals:
    """For batches whose swing i is always player i's."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.by_asset: dict[str, Ints] = defaultdict(lambda: np.zeros(len(names), np.int64))

    def add(self, results: SwingResults) -> None:
        self.by_asset[assets.BLOCKS] += np.array(results.broken, np.int64)
        self.by_asset[assets.XP] += np.array(results.xp, np.int64)
        for loot in results.loot:
            asset = assets.item(loot.item) if loot.item else assets.currency(loot.currency)
            swings, sold_for = np.array(loot.swings), np.array(loot.sold_for)
            self.by_asset[asset][swings] += np.array(loot.amounts) * (sold_for == 0)
            self.by_asset[assets.COOKIES][swings] += sold_for


class Books:
    def __init__(self) -> None:
        self.calls: Balances = Counter()
        self._mined: list[MinedTotals] = []

    def page_for(self, names: Sequence[str]) -> MinedTotals:
        self._mined.append(MinedTotals(names))
        return self._mined[-1]

    def pay(self, payer: str, payee: str, thousandths: int) -> None:
        self.calls[payer, assets.COOKIES] -= thousandths
        self.calls[payee, assets.COOKIES] += thousandths

    async def differences(self, postgres_url: str) -> Balances:
        """What Postgres has beyond these books: negative where it has less."""
        connection = await asyncpg.connect(postgres_url)
        try:
            query = "SELECT name, asset, amount FROM balances JOIN players USING (holder)"
            surplus = Counter({(r[0], r[1]): r[2] for r in await connection.fetch(query)})
        finally:
            await connection.close()
        surplus.subtract(self.calls)
        for page in self._mined:
            for asset, amounts in page.by_asset.items():
                keys = [(name, asset) for name in page.names]
                surplus.subtract(dict(zip(keys, amounts.tolist(), strict=True)))
        return Counter({key: amount for key, amount in surplus.items() if amount})
