"""The checks of settings and the balance tool learn here what the guided start names and gives."""

from collections.abc import Iterator

from minecake.base.explanations import Explainer
from minecake.catalogue.build import catalogue
from minecake.catalogue.circulation import Source, Sources
from minecake.catalogue.prizes import amounts_of, unknown_in
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem
from minecake.config.systems import is_on
from minecake.runtime.forecasts import Reward, Rewards
from minecake_progression.tutorial import rules
from minecake_progression.tutorial.settings import Step, TutorialSettings

explain = Explainer(__file__)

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


def steps_can_be_done(config: Config) -> Iterator[Problem]:
    for key, step, rank in _with_ranks(config):
        if is_on(config, "tutorial") and rules.is_impossible(catalogue(config), step, rank):
            yield Problem(_FILE, ("steps", key), explain("step-impossible"))


def _with_ranks(config: Config) -> Iterator[tuple[str, Step, int]]:
    """Yield each step with the rank that a newcomer has once they have done it."""
    reached = 1
    for key, step in config[TutorialSettings].steps.items():
        if step.do == "rank":
            reached = max(reached, step.count or 1)
        yield key, step, reached


def _sources(config: Config) -> Iterator[Source]:
    for step in config[TutorialSettings].steps.values():
        yield from (Source(gives, is_a_gift=True) for gives in step.gives)


def _rewards(config: Config, rank: int) -> Iterator[Reward]:
    """Yield what the steps pay while a player has this rank."""
    for _, step, reached in _with_ranks(config):
        if reached == rank:
            yield Reward(amounts_of(step.gives, rank))


SOURCES = Sources(_sources)
REWARDS = Rewards("tutorial", _rewards)
