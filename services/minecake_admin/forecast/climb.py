"""This simulation plays many climbs at once, from the first rank to the last.

Each player swings at full speed into solid rock. They mine what the next rank needs, then the
best-paying open world until they have its Cookies. They sell the rest as it is, but for the
precious resources that a later rank needs. They get no event and sell no craft. They get the
Cookies of every reward that anyone can get, with each day's spread over a day's play.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from minecake.base.amounts import MILLI
from minecake.base.columns import Floats
from minecake.catalogue.build import catalogue
from minecake.catalogue.checks import ranks_can_be_reached
from minecake.catalogue.model import Rank, World
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake_admin.forecast import rewards, rules
from minecake_admin.forecast.effort import UNLUCKY
from minecake_economy.selling.settings import SellSettings

PLAYERS = 10_000
COOKIES = "cookies"

_COUNTED_UP_TO = 1e9
"""Beyond this many drops, luck no longer shows."""


@dataclass(frozen=True)
class Step:
    """A step is the way to one rank. `swings` and `hours` are means, from the rank before."""

    key: str
    swings: float
    hours: float
    total_hours: float
    total_hours_median: float
    total_hours_p90: float
    held_back_by: str
    """This is the item, or the Cookies, that take longest. It is empty if nothing does."""


def last_in_reach(config: Config) -> int:
    """Return the number of the last rank that can be reached."""
    # A problem's path has its rank's index, which is the number of the rank before.
    stops = [int(p.path[1]) if p.path[0] == "ranks" else 0 for p in ranks_can_be_reached(config)]
    return min(stops, default=len(catalogue(config).ranks))


def climb(config: Config, last_rank: int, count: int = PLAYERS) -> Iterator[Step]:
    """Yield a step for each rank up to `last_rank`, all of which must be reachable."""
    game = catalogue(config)
    players = _Players(config, count)
    swings_an_hour = config[ToolsSettings].swings.per_second * 3600
    total = np.zeros(count)
    for rank, goal in zip(game.ranks, game.ranks[1:last_rank], strict=False):
        blocks, waits = players.reach(rank, goal)
        hours = blocks / rules.zone(rank) / swings_an_hour
        total = total + hours
        median, p90 = np.quantile(total, [0.5, UNLUCKY]).tolist()
        yield Step(
            key=goal.key,
            swings=float(hours.mean()) * swings_an_hour,
            hours=float(hours.mean()),
            total_hours=float(total.mean()),
            total_hours_median=median,
            total_hours_p90=p90,
            held_back_by=max(waits, key=waits.__getitem__) if blocks.any() else "",
        )


class _Players:
    def __init__(self, config: Config, count: int) -> None:
        self._config = config
        self._count = count
        self._game = catalogue(config)
        self._everyday = config[SellSettings].everyday_rarities
        self._rng = np.random.default_rng(0)
        self._held: dict[str, Floats] = defaultdict(lambda: np.zeros(self._count))

    def reach(self, rank: Rank, goal: Rank) -> tuple[Floats, dict[str, float]]:
        """Return the blocks that each player mined, and the mean wait for each part of a price."""
        blocks = np.zeros(self._count)
        waits: dict[str, float] = {}
        for world, needs in rules.by_world(self._game, goal.price.items).items():
            each = self._find(self._game.worlds[world], rank, needs)
            blocks += np.max(list(each.values()), axis=0)
            waits |= {item_id: float(wait.mean()) for item_id, wait in each.items()}
        price = self._game.broken_down(goal.price.items, {})
        cookies = goal.price.money.get(COOKIES, 0) / MILLI
        once, each_block = rewards.cookies_for_everyone(self._config, rank)
        self._held[COOKIES] += once + each_block * blocks
        for_cookies = self._earn(rank, cookies, self._kept(rank, price), blocks, each_block)
        for item_id, count in price.items():
            self._held[item_id] -= count
        self._held[COOKIES] -= cookies
        return blocks + for_cookies, waits | {COOKIES: float(for_cookies.mean())}

    def _kept(self, rank: Rank, price: Counter[str]) -> Counter[str]:
        later = self._game.needed_above(rank.number, {})
        precious = {
            i: n for i, n in later.items() if self._game.items[i].kind not in self._everyday
        }
        return price | Counter(precious)

    def _find(self, world: World, rank: Rank, needs: Mapping[str, int]) -> dict[str, Floats]:
        """Mine until all the needs are met, and return after how many blocks each was."""
        chances = rules.chances(world)
        waits = {}
        for item_id, count in needs.items():
            finds, drops = self._finds_for(np.maximum(count - self._held[item_id], 0), rank)
            self._held[item_id] += drops
            waits[item_id] = self._rng.gamma(finds) / chances[item_id]
        blocks = np.max(list(waits.values()), axis=0)
        for item_id, chance in chances.items():
            self._held[item_id] += self._drops((blocks - waits.get(item_id, 0)) * chance, rank)
        return waits

    def _finds_for(self, lacking: Floats, rank: Rank) -> tuple[Floats, Floats]:
        """Return how many blocks of a resource make up for what is lacking, and what they drop."""
        counted = np.minimum(lacking, _COUNTED_UP_TO)
        finds = (lacking - counted) / (1 + rules.double(rank))
        drops = lacking - counted
        while (counted > 0).any():
            surely_needed = np.ceil(np.maximum(counted, 0) / 2).astype(np.int64)
            got = surely_needed + self._rng.binomial(surely_needed, rules.double(rank))
            finds = finds + surely_needed
            drops = drops + got
            counted = counted - got
        return finds, drops

    def _drops(self, mean_finds: Floats, rank: Rank) -> Floats:
        counted = np.minimum(mean_finds, _COUNTED_UP_TO)
        finds = self._rng.poisson(counted)
        drops = finds + self._rng.binomial(finds, rules.double(rank))
        return np.asarray(drops + (mean_finds - counted) * (1 + rules.double(rank)))

    def _earn(
        self, rank: Rank, price: float, kept: Counter[str], so_far: Floats, rewarded: float
    ) -> Floats:
        """Mine in strides that shorten near the goal, and return how many blocks that took."""
        worlds = [world for world in self._game.worlds.values() if world.is_open_to(rank.number)]
        world = max(worlds, key=lambda world: rules.cookies_a_block(self._game, world, rank))
        income = rules.cookies_a_block(self._game, world, rank) + rewarded
        blocks = np.zeros(self._count)
        while (short := price - self._sell(rank, kept)).max() > 0:
            shortest = np.maximum((so_far + blocks) / 200, rules.zone(rank))
            stride = np.where(short > 0, np.maximum(short / income / 4, shortest), 0)
            blocks += stride
            self._held[COOKIES] += stride * rewarded
            for item_id, chance in rules.chances(world).items():
                self._held[item_id] += self._drops(stride * chance, rank)
        return blocks

    def _sell(self, rank: Rank, kept: Counter[str]) -> Floats:
        """Sell all that is not kept, and return each player's Cookies."""
        for item_id in sorted(self._held.keys() - {COOKIES}):
            spare = np.maximum(self._held[item_id] - kept[item_id], 0)
            self._held[item_id] -= spare
            self._held[COOKIES] += spare * rules.cookies_for(self._game.items[item_id], rank)
        return self._held[COOKIES]
