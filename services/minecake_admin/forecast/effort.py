"""A craft's effort is the blocks that it takes from nothing, with no double drops."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from minecake.catalogue.model import Catalogue, Item
from minecake_admin.forecast import rules
from minecake_admin.forecast.odds import Need, wait_for

UNLUCKY = 0.9
_SHARES = (np.arange(20_000) + 0.5) / 20_000


@dataclass(frozen=True)
class Effort:
    one_by_one: float
    """This sums each resource's own mean, as if they were mined one after the other."""
    expected: float
    """This is the true mean, since resources drop together."""
    median: float
    p90: float


def efforts(game: Catalogue) -> dict[str, Effort | None]:
    """Return each craft's effort, or None for one that needs a resource which never drops."""
    return {item.id: effort_of(game, item) for item in game.items.values() if item.recipe}


def effort_of(game: Catalogue, item: Item) -> Effort | None:
    worlds = [
        _needs(game, key, counts) for key, counts in rules.by_world(game, {item.id: 1}).items()
    ]
    if not worlds or not all(need.chance for needs in worlds for need in needs):
        return None
    waits = list(map(wait_for, worlds))
    rng = np.random.default_rng(0)
    # Worlds are mined one after the other, each with its own luck.
    blocks = np.sum([rng.permutation(wait.quantiles(_SHARES)) for wait in waits], axis=0)
    median, p90 = np.quantile(blocks, [0.5, UNLUCKY]).tolist()
    return Effort(
        one_by_one=sum(need.drops / need.chance for needs in worlds for need in needs),
        expected=sum(wait.mean for wait in waits),
        median=median,
        p90=p90,
    )


def _needs(game: Catalogue, world: str, counts: Mapping[str, int]) -> list[Need]:
    chances = rules.chances(game.worlds[world])
    return [Need(count, chances[item_id]) for item_id, count in counts.items()]
