"""A service is a list of features, which gives its routes, commands and configuration checks."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass

from minecake.config.model import Config, did_you_mean
from minecake.config.problems import Problem
from minecake.config.schema import Check, Schema
from minecake.config.values import Settings
from minecake.game import checks, endgame, endgame_checks, settings, together_checks
from minecake.game.commands import CommandsSettings
from minecake.game.prestige import PrestigeSettings
from minecake.game.systems import SystemsSettings
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.routes import Route
from minecake.text.templates import LANGUAGES, templates_are_usable

_SHARED_SETTINGS: tuple[type[Settings], ...] = (
    settings.WorldsSettings,
    settings.ResourcesSettings,
    settings.CraftSettings,
    settings.RanksSettings,
    settings.ToolsSettings,
    settings.CurrenciesSettings,
    PrestigeSettings,
    SystemsSettings,
    *endgame.FILES,
    *together_checks.FILES,
    CommandsSettings,
    *LANGUAGES.values(),
)
_SHARED_CHECKS = (
    checks.keys_refer_to_something,
    checks.worlds_are_complete,
    checks.ranks_can_be_reached,
    together_checks.keys_refer_to_something,
    together_checks.seasons_are_their_own,
    endgame_checks.keys_refer_to_something,
    endgame_checks.everything_can_be_obtained,
    endgame_checks.every_currency_can_be_spent,
    templates_are_usable,
)
_NEEDED_TO_RUN = (
    checks.keys_refer_to_something,
    checks.worlds_are_complete,
    checks.ranks_cost_what_exists,
    together_checks.keys_refer_to_something,
    endgame_checks.keys_refer_to_something,
)


@dataclass(frozen=True)
class Feature:
    routes: Sequence[Route] = ()
    commands: Sequence[Command] = ()
    settings: Sequence[type[Settings]] = ()
    checks: Sequence[Check] = ()
    """A replica runs no configuration that fails one of these."""
    start: Callable[[Runtime], Awaitable[None]] | None = None
    """Sets up listeners and background jobs."""


@dataclass(frozen=True)
class Service:
    name: str
    features: Sequence[Feature]

    def routes(self) -> Iterator[Route]:
        for feature in self.features:
            yield from feature.routes
            for command in feature.commands:
                yield from command.routes()


def schema_of(services: Sequence[Service]) -> Schema:
    features = [feature for service in services for feature in service.features]
    keys = [command.key for feature in features for command in feature.commands]

    def commands_are_named(config: Config) -> Iterator[Problem]:
        named = config[CommandsSettings].commands
        for key in named.keys() - keys:
            cause = f"there is no such command{did_you_mean(key, keys)}"
            yield Problem(CommandsSettings.file, ("commands", key), cause)
        for key in keys - named.keys():
            yield Problem(CommandsSettings.file, ("commands",), f"lacks '{key}'")

    own_checks = [commands_are_named, *(check for feature in features for check in feature.checks)]
    return Schema(
        settings=(*_SHARED_SETTINGS, *(own for feature in features for own in feature.settings)),
        checks=(*_SHARED_CHECKS, *own_checks),
        needed_to_run=(*_NEEDED_TO_RUN, *own_checks),
        commands=tuple(keys),
    )
