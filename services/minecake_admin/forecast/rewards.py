"""Rewards come once, or by the day. They are counted for a player who misses none."""

from collections import defaultdict
from dataclasses import dataclass

from minecake.catalogue.model import Rank
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.runtime.forecasts import Rewards
from minecake_admin.forecast import rules

HOURS_A_DAY = 2
"""A day's rewards are spread over this much mining."""


@dataclass(frozen=True)
class Rewarded:
    """One system gives these amounts to a player of one rank."""

    once: dict[str, float]
    a_day: dict[str, float]
    is_for_winners: bool


def at_rank(config: Config, rank: Rank) -> dict[str, Rewarded]:
    by_system = {}
    for rewards in config.registry.all(Rewards):
        if is_on(config, rewards.system):
            once, a_day = defaultdict[str, float](float), defaultdict[str, float](float)
            for gives, every_days in rewards.listed(config, rank.number):
                for what, amount in gives.items():
                    (a_day if every_days else once)[what] += amount / (every_days or 1)
            by_system[rewards.system] = Rewarded(dict(once), dict(a_day), rewards.is_for_winners)
    return by_system


def cookies_for_everyone(config: Config, rank: Rank) -> tuple[float, float]:
    """Return the Cookies that come once at a rank, and those that come with each block."""
    rewarded = [one for one in at_rank(config, rank).values() if not one.is_for_winners]
    blocks_a_day = HOURS_A_DAY * 3600 * config[ToolsSettings].swings.per_second * rules.zone(rank)
    once = sum(one.once.get("cookies", 0) for one in rewarded)
    return once, sum(one.a_day.get("cookies", 0) for one in rewarded) / blocks_a_day
