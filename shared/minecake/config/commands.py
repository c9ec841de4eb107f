"""This module knows the names of the slash commands, and finds the command of a typed line."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, field_validator

from minecake.base.values import Key, Model, Settings
from minecake.config.model import Config, did_you_mean
from minecake.config.problems import Problem
from minecake.config.systems import is_on

MAX_LINE_LENGTH = 256
HELP = "help"
"""This command also gets every line whose first word is unknown."""


@dataclass(frozen=True)
class KnownCommand:
    """This is what the configuration knows of a feature's command."""

    key: str
    default_entry: Mapping[str, Any]
    system: str | None


@dataclass(frozen=True)
class Aliases:
    """A feature's file may give a command more names, which it lists under `commands` keys."""

    command: str
    file: str
    arguments: Callable[[Config], Mapping[str, str]]
    """This returns the first argument that each name stands for."""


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
    """Return a line's first word, without its slash, and its other words."""
    first, *arguments = line.strip().removeprefix("/").split() or [""]
    return first.lower(), arguments


def offered(config: Config) -> dict[str, CommandEntry]:
    """Return every command except those of a system that is off."""
    return config.derive(_offered)


def _offered(config: Config) -> dict[str, CommandEntry]:
    entries = dict(config[CommandsSettings].commands)
    for aliases in config.registry.all(Aliases):
        entry = entries[aliases.command]
        names = (*entry.names, *aliases.arguments(config))
        entries[aliases.command] = entry.model_copy(update={"names": names})
    for command in config.registry.all(KnownCommand):
        if command.system and not is_on(config, command.system):
            del entries[command.key]
    return entries


def implied_by(config: Config, name: str) -> list[str]:
    """Return the first arguments that an alias stands for."""
    by_name = (aliases.arguments(config) for aliases in config.registry.all(Aliases))
    return [arguments[name] for arguments in by_name if name in arguments]


def key_of(config: Config, name: str) -> str | None:
    return next((key for key, entry in offered(config).items() if name in entry.names), None)


def line_for(config: Config, key: str, *arguments: str) -> str:
    """Return the line that runs a command, under the name that the owner gave it."""
    return " ".join([f"/{config[CommandsSettings].commands[key].names[0]}", *arguments])


def commands_are_named(config: Config) -> Iterator[Problem]:
    named = config[CommandsSettings].commands
    keys = [command.key for command in config.registry.all(KnownCommand)]
    for key in named.keys() - keys:
        cause = f"there is no such command{did_you_mean(key, keys)}"
        yield Problem(CommandsSettings.file, ("commands", key), cause)
