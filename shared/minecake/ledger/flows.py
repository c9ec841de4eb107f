"""Flows tell mining and dashboards what one transaction moved. The ledger is more exact."""

import collections
from collections.abc import Iterable

from prometheus_client import Counter

from minecake.base.amounts import MILLI
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.config.texts import French, default_texts
from minecake.ledger import assets
from minecake.ledger.assets import Move

_MADE = Counter("minecake_currency_made", "Money that entered the game", ["currency", "source"])
_SPENT = Counter("minecake_currency_spent", "Money that left the game", ["currency", "source"])
_POSTED = Counter("minecake_transactions", "Posts to the ledger", ["kind"])
_KIND_TEXTS = "history.kind"


def start_series(config: Config) -> None:
    """Show each kind of post at 0. Every kind has a text, which names it in a player's history."""
    currencies = catalogue(config).currencies
    for text in default_texts(config.registry, French.file):
        group, _, kind = text.rpartition(".")
        if group == _KIND_TEXTS:
            _POSTED.labels(kind)
            for currency in currencies:
                _MADE.labels(currency, kind)
                _SPENT.labels(currency, kind)


class Flows:
    """These are the flows of one transaction."""

    def __init__(self, watched: tuple[str, ...] = ()) -> None:
        self._watched = watched
        self._net: collections.Counter[tuple[str, str]] = collections.Counter()
        self._kinds: list[str] = []
        self.watched_holders: set[int] = set()
        """These gained or lost an asset whose name starts with one of the `watched` prefixes."""
        self.debtors: set[int] = set()
        """These were locked, and have debts."""

    def add(self, kind: str, moves: Iterable[Move]) -> None:
        self._kinds.append(kind)
        for holder, asset, amount in moves:
            self._net[asset, kind] += amount
            if asset.startswith(self._watched):
                self.watched_holders.add(holder)

    def count(self) -> None:
        """Add the flows to the metrics. Call this once the transaction has committed."""
        for posted in self._kinds:
            _POSTED.labels(posted).inc()
        for (asset, source), amount in self._net.items():
            kind, key = assets.split(asset)
            if kind == "currency" and amount:
                (_MADE if amount > 0 else _SPENT).labels(key, source).inc(abs(amount) / MILLI)
