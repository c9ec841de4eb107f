"""Counts the money that enters and leaves the game, for dashboards. The ledger is exact."""

import collections
from collections.abc import Iterable

from prometheus_client import Counter

from minecake.amounts import MILLI
from minecake.ledger import assets
from minecake.ledger.assets import Move

_MADE = Counter("minecake_currency_made", "Money that entered the game", ["currency", "source"])
_SPENT = Counter("minecake_currency_spent", "Money that left the game", ["currency", "source"])


class Flows:
    """Of one transaction."""

    def __init__(self) -> None:
        self._net: collections.Counter[tuple[str, str]] = collections.Counter()

    def add(self, kind: str, moves: Iterable[Move]) -> None:
        for _, asset, amount in moves:
            self._net[asset, kind] += amount

    def count(self) -> None:
        """Call once it has committed."""
        for (asset, source), amount in self._net.items():
            kind, key = assets.split(asset)
            if kind == "currency" and amount:
                (_MADE if amount > 0 else _SPENT).labels(key, source).inc(abs(amount) / MILLI)
