"""The tool reads a configuration, with any changes that the owner is only trying."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from minecake.catalogue.checks import ranks_can_be_reached
from minecake.config.files import read_folder
from minecake.config.model import Config
from minecake.config.overlay import FILE as OVERLAY
from minecake.config.problems import ConfigError
from minecake_tools.errors import ToolError
from minecake_tools.services import SCHEMA

# Here, a rank that cannot be reached is something to report, not a reason to stop.
_LENIENT = replace(SCHEMA, checks=tuple(c for c in SCHEMA.checks if c is not ranks_can_be_reached))


def load(folder: Path) -> Config:
    return _LENIENT.load_despite_flaws(read_folder(folder))


def changed(config: Config, changes: Sequence[str]) -> Config:
    """Apply changes written as `file.key.key=value`, nested as they would be in overlay.yml."""
    overlay: dict[str, Any] = {}
    for change in changes:
        path, _, value = map(str.strip, change.partition("="))
        *parents, last = path.split(".")
        node = overlay
        for key in parents:
            node = node.setdefault(key, {}) if isinstance(node, dict) else node
        if not (value and isinstance(node, dict)):
            raise ToolError(f"'{change}' must give one setting a value: craft.ingots.base=32")
        node[last] = value
    try:
        return _LENIENT.checked(config.trees, overlay, stored=config.trees)
    except ConfigError as error:
        raise ConfigError(
            replace(problem, file="--try") if problem.file == OVERLAY else problem
            for problem in error.problems
        ) from None
