"""The owner switches optional features on and off in systems.yml."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import create_model

from minecake.base.registry import Registry
from minecake.base.values import Settings, Switch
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

    @property
    def files(self) -> list[str]:
        return [f"{self.key}.yml", *self.more_files] if self.has_own_file else []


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


def _switches(config: Config) -> dict[str, bool]:
    chosen = config[settings_for(config.registry)].model_dump()
    return {
        system.key: all(chosen[key] for key in (system.key, *system.needs))
        for system in config.registry.all(System)
    }
