"""The names of the slash commands, and how a typed line finds its command."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field, field_validator

from minecake.config.model import Config
from minecake.config.values import Key, Model, Settings
from minecake.game.seasons import SeasonsSettings
from minecake.game.systems import SYSTEM_OF_COMMAND, is_on

MAX_LINE_LENGTH = 256
HELP = "help"
"""The command that also gets every line whose first word is unknown."""
SEASON = "season"


class CommandEntry(Model):
    names: Annotated[tuple[Key, ...], Field(min_length=1)]
    permission: str = ""

    def allows(self, permissions: Collection[str]) -> bool:
        return not self.permission or self.permission in permissions


class CommandsSettings(Settings):
    file = "commands.yml"

    commands: dict[Key, CommandEntry]

    @field_validator("commands")
    @classmethod
    def _one_command_a_name(cls, commands: dict[str, CommandEntry]) -> dict[str, CommandEntry]:
        names = [name for entry in commands.values() for name in entry.names]
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f"the name '{name}' is used twice")
        return commands


def split(line: str) -> tuple[str, list[str]]:
    """A line's first word, without its slash, and its other words."""
    first, *arguments = line.strip().removeprefix("/").split() or [""]
    return first.lower(), arguments


def offered(config: Config) -> dict[str, CommandEntry]:
    """All but those of a system that is off."""
    return config.derive(_offered)


def _offered(config: Config) -> dict[str, CommandEntry]:
    off = {key for key, system in SYSTEM_OF_COMMAND.items() if not is_on(config, system)}
    entries = dict(config[CommandsSettings].commands)
    names = (*entries[SEASON].names, *_seasons_by_name(config))
    entries[SEASON] = entries[SEASON].model_copy(update={"names": names})
    return {key: entry for key, entry in entries.items() if key not in off}


def implied_by(config: Config, name: str) -> list[str]:
    """The first arguments that a name stands for: /flocons is /season noel."""
    return _seasons_by_name(config).get(name, "").split()


def _seasons_by_name(config: Config) -> dict[str, str]:
    seasons = config[SeasonsSettings].seasons
    return {name: key for key, season in seasons.items() for name in season.commands}


def key_of(config: Config, name: str) -> str | None:
    return next((key for key, entry in offered(config).items() if name in entry.names), None)


def line_for(config: Config, key: str, *arguments: str) -> str:
    """The line that runs a command, under the name that the owner gave it."""
    return " ".join([f"/{config[CommandsSettings].commands[key].names[0]}", *arguments])
