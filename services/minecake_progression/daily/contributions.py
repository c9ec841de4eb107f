"""The checks of settings and the balance tool learn here what the daily reward gives."""

from collections import Counter
from collections.abc import Iterator

from minecake.catalogue.circulation import Source, Sources
from minecake.catalogue.prizes import amounts_of, unknown_in
from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake.runtime.forecasts import Reward, Rewards
from minecake_progression.daily import rules
from minecake_progression.daily.settings import DailySettings


def prizes_exist(config: Config) -> Iterator[Problem]:
    settings = config[DailySettings]
    yield from unknown_in(config, settings.file, ("gives",), settings.gives)
    for days, bonus in settings.bonuses.items():
        yield from unknown_in(config, settings.file, ("bonuses", str(days)), bonus)


def _sources(config: Config) -> Iterator[Source]:
    settings = config[DailySettings]
    for prize in (settings.gives, *settings.bonuses.values()):
        yield from (Source(gives, is_a_gift=True) for gives in prize)


def _rewards(config: Config, rank: int) -> Iterator[Reward]:
    """Follow a player who never misses a day."""
    settings = config[DailySettings]
    usual: Counter[str] = rules.usual_reward(settings, rank, len(settings.streak))
    yield Reward(usual, every_days=1)
    for days, bonus in settings.bonuses.items():
        yield Reward(amounts_of(bonus, rank), every_days=days)


SOURCES = Sources(_sources)
REWARDS = Rewards("daily", _rewards)
