"""A report holds all that the tool works out for one configuration."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Self

from minecake.catalogue.build import catalogue
from minecake.catalogue.checks import ranks_can_be_reached
from minecake.catalogue.model import Catalogue
from minecake.config.model import Config
from minecake_admin.forecast.climb import Step, climb, last_in_reach
from minecake_admin.forecast.effort import Effort, efforts
from minecake_admin.forecast.pace import Pace, paces
from minecake_admin.forecast.rewards import Rewarded, at_rank
from minecake_tools.balance import warnings
from minecake_tools.balance.loops import Sustained, all_year_gains, loops, sustained
from minecake_tools.balance.miners import Miner, miners
from minecake_tools.balance.top_rank import Income, TimeToFinish, incomes, times_to_finish
from minecake_tools.balance.warnings import BalanceWarning


@dataclass(frozen=True)
class Report:
    title: str
    game: Catalogue
    effort: Mapping[str, Effort | None]
    ranks: list[Step]
    """The steps go from the second rank to the last that can be reached."""
    worlds: Mapping[str, Mapping[str, Pace]]
    income: Mapping[str, Income]
    miners: Mapping[str, Miner]
    catalogues: Mapping[str, TimeToFinish]
    rewards: Mapping[str, Mapping[str, Rewarded]]
    """These are by rank, then by system."""
    warnings: list[BalanceWarning]

    @classmethod
    def of(cls, title: str, config: Config, players: int | None = None) -> Self:
        game = catalogue(config)
        obstacles = list(ranks_can_be_reached(config))
        steps = list(climb(config, last_in_reach(config)))
        rewarded = {rank.key: at_rank(config, rank) for rank in game.ranks}
        worlds = paces(config)
        followed = miners(config, players)
        found = [
            *(BalanceWarning("unreachable-rank", f"{p.file}: {p.cause}.") for p in obstacles),
            *warnings.walls(game, steps),
            *warnings.long_waits(game, worlds),
            *warnings.losing_crafts(game),
            *warnings.lavish_rewards(game, rewarded, worlds),
            *map(warnings.self_financing, loops(config, followed.values())),
        ]
        return cls(
            title=title,
            game=game,
            effort=efforts(game),
            ranks=steps,
            worlds=worlds,
            income=incomes(config),
            miners=followed,
            catalogues=times_to_finish(config),
            rewards=rewarded,
            warnings=found,
        )

    @cached_property
    def sustained(self) -> dict[str, Sustained]:
        return {
            gain: Sustained(**{who: sustained(miner, gain) for who, miner in self.miners.items()})
            for gain in all_year_gains(self.miners["bare"].config)
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "effort": {item: _figures(effort) for item, effort in self.effort.items()},
            "ranks": list(map(_figures, self.ranks)),
            "worlds": {
                world: {rank: _figures(pace) for rank, pace in by_rank.items()}
                for world, by_rank in self.worlds.items()
            },
            "income": {what: _figures(income) for what, income in self.income.items()},
            "sustained": {gain: _figures(hour) for gain, hour in self.sustained.items()},
            "catalogues": {system: _figures(end) for system, end in self.catalogues.items()},
            "rewards": {
                rank: {system: asdict(one) for system, one in by_system.items()}
                for rank, by_system in self.rewards.items()
            },
            "warnings": list(map(asdict, self.warnings)),
        }


def _figures(
    of: Effort | Step | Pace | Income | Sustained | TimeToFinish | None,
) -> dict[str, Any] | None:
    """Return a record's fields, rounded to five digits. What is infinite becomes null."""

    def rounded(value: object) -> object:
        if not isinstance(value, float):
            return value
        return float(f"{value:.5g}") if math.isfinite(value) else None

    return {key: rounded(value) for key, value in asdict(of).items()} if of else None
