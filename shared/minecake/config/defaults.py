"""Give a configuration from an earlier release the files and commands that it lacks.

No default changes what players have or pay: a system that the configuration has never heard of is
off. Single keys need nothing here, since each new one has a default in its Settings class.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from minecake.base.registry import Registry
from minecake.config import systems
from minecake.config.commands import Aliases, CommandsSettings, KnownCommand
from minecake.config.edits import Trees
from minecake.config.markup import scalars
from minecake.config.outline import released
from minecake.config.systems import StandIn, System
from minecake.config.texts import LANGUAGES


@dataclass(frozen=True)
class OpenFile:
    """The keys of this file depend on the registry, so its feature completes and outlines it."""

    file: str
    completed: Callable[[Registry, dict[str, Any]], dict[str, Any]]
    outlined: Callable[[Registry, dict[str, Any]], dict[str, Any]]


def predates(registry: Registry, file: str, trees: Trees) -> bool:
    """Tell a file that came after this configuration was written from one that went missing."""
    system_of = _system_of_each_file(registry)
    if file == systems.FILE:
        return not system_of.keys() & trees.keys()
    if system := system_of.get(file):
        has_a_file = any(other in trees for other in system.files)
        return system.key not in trees.get(systems.FILE, {}) and not has_a_file
    return any(stand_in.file == file for stand_in in registry.all(StandIn))


def completed(registry: Registry, trees: Trees) -> Trees:
    """Add the missing files and commands. Anything malformed stays, for its check to report."""
    whole = {**trees, systems.FILE: trees.get(systems.FILE, {})}
    for stand_in in registry.all(StandIn):
        if stand_in.file not in trees:
            whole[stand_in.file] = stand_in.tree
    for file, system in _system_of_each_file(registry).items():
        # A later system is off without a line, which the first release would refuse.
        if file not in trees and system.key in released(1)[systems.FILE]:
            whole[systems.FILE] = whole[systems.FILE] | {system.key: "off"}
    for language in LANGUAGES.values():
        whole.setdefault(language.file, {})
    if isinstance(named := whole.get(CommandsSettings.file, {}).get("commands"), dict):
        commands = named | _missing_commands(registry, named, whole)
        whole[CommandsSettings.file] = whole[CommandsSettings.file] | {"commands": commands}
    for own in registry.all(OpenFile):
        if own.file in whole:
            whole[own.file] = own.completed(registry, whole[own.file])
    return whole


def _system_of_each_file(registry: Registry) -> dict[str, System]:
    return {file: system for system in registry.all(System) for file in system.files}


def _missing_commands(registry: Registry, named: Collection[str], trees: Trees) -> dict[str, Any]:
    """Return entries for the commands not yet named, without taking a name that the owner uses.

    A command that came after the first release is left out if its default entry will do, since that
    release refuses a file that names it.
    """
    in_first_release = released(1)[CommandsSettings.file]["commands"]
    lists = [(aliases.file, "commands") for aliases in registry.all(Aliases)]
    taken = {
        name
        for file, part in [(CommandsSettings.file, "names"), *lists]
        for path, name in scalars(trees[file])
        if part in path[2:]
    }
    added = {}
    for command in registry.all(KnownCommand):
        if command.key not in named:
            entry = _entry_without(command, taken)
            if entry != command.default_entry or command.key in in_first_release:
                added[command.key] = entry
    return added


def _entry_without(command: KnownCommand, taken: Collection[str]) -> dict[str, Any]:
    """Return a command's default entry less these names. If none is left, it gets a spare one."""
    names = [name for name in command.default_entry["names"] if name not in taken]
    return {**command.default_entry, "names": names or [f"minecake_{command.key}"]}


def without_names_of_overlay(registry: Registry, trees: Trees, overlay: Mapping[str, Any]) -> Trees:
    """Take from the later commands any name that an overlay gives to something else."""
    named = trees.get(CommandsSettings.file, {}).get("commands")
    own = overlay.get("commands")
    own = own.get("commands") if isinstance(own, dict) else None
    aliases = {one.file.removesuffix(".yml") for one in registry.all(Aliases)}
    taken = {
        name
        for path, name in scalars(overlay)
        if (path[0] == "commands" and "names" in path)
        or (path[0] in aliases and "commands" in path)
    }
    if not (taken and isinstance(named, dict)):
        return trees
    spared = {*released(1)[CommandsSettings.file]["commands"], *(own or ())}
    for command in registry.all(KnownCommand):
        entry = named.get(command.key, command.default_entry)
        is_default = command.key not in spared and entry == command.default_entry
        if is_default and (reduced := _entry_without(command, taken)) != entry:
            named = named | {command.key: reduced}
    return {**trees, CommandsSettings.file: trees[CommandsSettings.file] | {"commands": named}}
