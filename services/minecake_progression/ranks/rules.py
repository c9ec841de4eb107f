"""These rules say what ranks cost, and how far a player's holdings take them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from minecake.catalogue.model import Rank
from minecake.ledger import assets


def price(*ranks: Rank) -> Counter[str]:
    """Add up what these ranks cost, by asset."""
    total: Counter[str] = Counter()
    for rank in ranks:
        total.update({assets.currency(key): amount for key, amount in rank.price.money.items()})
        total.update({assets.item(key): count for key, count in rank.price.items.items()})
    return total


def affordable(ranks: Sequence[Rank], holdings: Mapping[str, int]) -> Sequence[Rank]:
    """Return the longest run of these ranks, from the first, that can be paid for together."""
    count = 0
    while count < len(ranks) and price(*ranks[: count + 1]) <= Counter(holdings):
        count += 1
    return ranks[:count]
