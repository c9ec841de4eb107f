"""The checks of settings and the balance tool learn here what the guided start names and gives."""

from collections.abc import Iterator

from minecake.catalogue.build import catalogue
from minecake.catalogue.circulation import Source, Sources
from minecake.catalogue.prizes import amounts_of, unknown_in
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem
from minecake.runtime.forecasts import Reward, Rewards
from minecake_progression.tutorial import rules
from minecake_progression.tutorial.settings import TutorialSettings

_FILE = TutorialSettings.file


def prizes_exist(config: Config) -> Iterator[Problem]:
    for key, step in config[TutorialSettings].steps.items():
        yield from unknown_in(config, _FILE, ("steps", key, "gives"), step.gives)


def crafts_exist(config: Config) -> Iterator[Problem]:
    game = catalogue(config)
    crafts = [item.id for item in game.items.values() if item.recipe]
    for key, step in config[TutorialSettings].steps.items():
        item = rules.item_of(game, step)
        if not (item and item.recipe):
            yield from unknown(_FILE, ("steps", key, "item"), step.item, "craft", crafts)


def _sources(config: Config) -> Iterator[Source]:
    for step in config[TutorialSettings].steps.values():
        yield from (Source(gives, is_a_gift=True) for gives in step.gives)


def _rewards(config: Config, rank: int) -> Iterator[Reward]:
    """Yield what the steps pay while a player has this rank."""
    reached = 1
    for step in config[TutorialSettings].steps.values():
        if step.do == "rank":
            reached = max(reached, step.count or 1)
        if reached == rank:
            yield Reward(amounts_of(step.gives, rank))


SOURCES = Sources(_sources)
REWARDS = Rewards("tutorial", _rewards)
