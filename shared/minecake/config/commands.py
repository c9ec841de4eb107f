"""This module knows the names of the slash commands, and finds the command of a typed line."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from minecake.base.explanations import Invalid
from minecake.base.naming import fold
from minecake.base.values import Key, Model, Names, Settings
from minecake.config.model import Config
from minecake.config.problems import Problem, did_you_mean, explain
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
    spellings: Sequence[str]
    """These are its default names, with their accents."""
    shown: Mapping[str, str]
    """This is the default name that each language shows, if it is not the first."""
    keywords: Mapping[str, Names]
    mistaken_for: Sequence[str]


@dataclass(frozen=True)
class Aliases:
    """A feature's file may give a command more names, which it lists under `commands` keys."""

    command: str
    file: str
    arguments: Callable[[Config], Mapping[str, str]]
    """This returns the first argument that each name stands for."""


class CommandEntry(Model):
    names: Annotated[tuple[Key, ...], Field(min_length=1)]
    shown: dict[Literal["fr", "en"], Key] = Field(default_factory=dict)
    permission: str = ""

    @model_validator(mode="after")
    def _shown_among_its_names(self) -> Self:
        for name in self.shown.values():
            if name not in self.names:
                raise Invalid(explain("shown-but-not-a-name", name=name))
        return self

    def allows(self, permissions: Collection[str]) -> bool:
        return not self.permission or self.permission in permissions


class CommandsSettings(Settings):
    file = "commands.yml"

    commands: dict[Key, CommandEntry]

    @field_validator("commands", mode="before")
    @classmethod
    def _with_the_unnamed(cls, commands: object, info: ValidationInfo) -> object:
        """Give each command that the file leaves out its default entry."""
        if not (isinstance(commands, dict) and info.context):
            return commands
        unnamed = (one for one in info.context.all(KnownCommand) if one.key not in commands)
        return commands | {one.key: one.default_entry for one in unnamed}

    @field_validator("commands")
    @classmethod
    def _one_command_a_name(cls, commands: dict[str, CommandEntry]) -> dict[str, CommandEntry]:
        names = [name for entry in commands.values() for name in entry.names]
        for name in names:
            if names.count(name) > 1:
                raise Invalid(explain("name-used-twice", name=name))
        return commands


def split(line: str) -> tuple[str, str]:
    """Return a line's first word, without its slash, and the rest with single spaces."""
    first, *arguments = line.strip().removeprefix("/").split() or [""]
    return first.lower(), " ".join(arguments)


def plain_name(typed: str) -> str:
    """Return a command's name as commands.yml writes it, without case or accents."""
    return fold(typed).replace(" ", "_")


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
    name = _own_name(config, name)
    by_name = (aliases.arguments(config) for aliases in config.registry.all(Aliases))
    return [arguments[name] for arguments in by_name if name in arguments]


def key_of(config: Config, name: str) -> str | None:
    return config.derive(_keys_by_name).get(_own_name(config, name))


def _keys_by_name(config: Config) -> dict[str, str]:
    return {name: key for key, entry in reversed(offered(config).items()) for name in entry.names}


def _own_name(config: Config, typed: str) -> str:
    """Return the name that was typed, in the singular or the plural if only that one exists."""
    name = plain_name(typed)
    names = config.derive(_keys_by_name)
    return next((one for one in (name, name.removesuffix("s"), f"{name}s") if one in names), name)


def line_for(config: Config, key: str, *arguments: str) -> str:
    """Return the line that a click runs. To show a line to a player, use `hint`."""
    return " ".join([f"/{config[CommandsSettings].commands[key].names[0]}", *arguments])


def hint(config: Config, key: str, *arguments: str | Names) -> Names:
    """Return a line for a player to type, in each language.

    An argument that is one of the command's keywords is translated, so give a player's own text
    as `Names.as_typed`.
    """
    keywords = known(config)[key].keywords
    names = [
        keywords.get(one, Names.as_typed(one)) if isinstance(one, str) else one for one in arguments
    ]
    return Names.model_construct(
        fr=" ".join([f"/{shown_name(config, key, 'fr')}", *(name.fr for name in names)]),
        en=" ".join([f"/{shown_name(config, key, 'en')}", *(name.en for name in names)]),
    )


def shown_name(config: Config, key: str, locale: str) -> str:
    """Return a command's name in one language. A first name of the owner's own serves for all."""
    entry = config[CommandsSettings].commands[key]
    command = known(config)[key]
    name = command.shown[locale]
    if name not in entry.names or entry.names[0] != command.default_entry["names"][0]:
        name = entry.names[0]
    return next((own for language, own in entry.shown.items() if language == locale), name)


def known(config: Config) -> dict[str, KnownCommand]:
    return config.derive(_known)


def _known(config: Config) -> dict[str, KnownCommand]:
    return {command.key: command for command in config.registry.all(KnownCommand)}


def commands_are_named(config: Config) -> Iterator[Problem]:
    named = config[CommandsSettings].commands
    keys = [command.key for command in config.registry.all(KnownCommand)]
    for key in named.keys() - keys:
        cause = explain("no-such-command") + did_you_mean(key, keys)
        yield Problem(CommandsSettings.file, ("commands", key), cause)
