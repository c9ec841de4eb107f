"""The owner switches optional features on and off in systems.yml."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import create_model

from minecake.base.registry import Registry
from minecake.base.values import Settings, Switch
from minecake.config import files
from minecake.config.model import Config

FILE = "systems.yml"


@dataclass(frozen=True)
class System:
    """This is one switch of systems.yml. Its settings are in the file of the same name."""

    key: str
    needs: Sequence[str] = ()
    """It is off while any of these systems is."""
    has_own_file: bool = True
    more_files: Sequence[str] = ()
    is_opt_in: bool = False
    """With no line, it is on in a new game, but a game that runs without it goes on so."""

    @property
    def files(self) -> list[str]:
        return [f"{self.key}.yml", *self.more_files] if self.has_own_file else []


@dataclass(frozen=True)
class StandIn:
    """This is a Settings class's `stand_in`."""

    file: str
    content: str

    @property
    def tree(self) -> dict[str, Any]:
        return files.parse(self.file, self.content.encode()).tree


class _Switches(Settings):
    file = FILE


@functools.cache
def settings_for(registry: Registry) -> type[Settings]:
    fields: dict[str, Any] = {system.key: (Switch, True) for system in registry.all(System)}
    settings: type[Settings] = create_model("SystemsSettings", __base__=_Switches, **fields)
    return settings


def is_on(config: Config, system: str) -> bool:
    return switches(config)[system]


def switches(config: Config) -> Mapping[str, bool]:
    return config.derive(_switches)


def chosen(config: Config) -> dict[str, bool]:
    """Return each switch as it is set. One with no line is on, unless its file only stands in."""
    stand_ins = {one.file: one.tree for one in config.registry.all(StandIn)}
    found: dict[str, bool] = config[settings_for(config.registry)].model_dump()
    for system in config.registry.all(System):
        if system.files and system.key not in config.trees[FILE]:
            found[system.key] = any(config.trees[f] != stand_ins.get(f) for f in system.files)
    return found


def without_surprises(before: Config, after: Config) -> Config:
    """Give a line to each opt-in system that new files would switch on without saying so."""
    was_on, is_to_be_on = chosen(before), chosen(after)
    kept_off = {
        system.key: "off"
        for system in after.registry.all(System)
        if system.is_opt_in and system.key not in after.trees[FILE]
        if is_to_be_on[system.key] and not was_on[system.key]
    }
    if not kept_off:
        return after
    return Config({**after.trees, FILE: {**after.trees[FILE], **kept_off}}, after.registry)


def _switches(config: Config) -> dict[str, bool]:
    as_set = chosen(config)
    return {
        system.key: all(as_set[key] for key in (system.key, *system.needs))
        for system in config.registry.all(System)
    }
