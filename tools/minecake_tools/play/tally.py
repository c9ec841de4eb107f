"""Add up what a run of swings has brought."""

from collections import Counter
from dataclasses import dataclass, field

from minecake.base.amounts import exact
from minecake.v1.mining_pb2 import SwingResults


@dataclass
class Tally:
    swings: int = 0
    blocks: int = 0
    xp: int = 0
    cookies: int = 0
    kept: Counter[str] = field(default_factory=Counter)
    sold: Counter[str] = field(default_factory=Counter)
    currencies: Counter[str] = field(default_factory=Counter)
    """These are the currencies other than Cookies. All are counted in thousandths."""

    def add(self, results: SwingResults) -> None:
        self.swings += len(results.broken)
        self.blocks += sum(results.broken)
        self.xp += sum(results.xp)
        for loot in results.loot:
            for amount, proceeds in zip(loot.amounts, loot.sold_for, strict=True):
                self.cookies += amount if loot.currency == "cookies" else proceeds
                if loot.item:
                    (self.sold if proceeds else self.kept)[loot.item] += amount
                elif loot.currency != "cookies":
                    self.currencies[loot.currency] += amount

    def as_json(self) -> dict[str, object]:
        currencies = {key: exact(amount) for key, amount in self.currencies.items()}
        return vars(self) | {"cookies": exact(self.cookies), "currencies": currencies}
