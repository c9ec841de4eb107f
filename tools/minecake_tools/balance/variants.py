"""Reads a configuration to weigh, with any changes that the owner is only trying."""

import copy
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from minecake.config.files import read_folder
from minecake.config.model import Config, did_you_mean
from minecake.config.problems import ConfigError
from minecake.game.checks import ranks_can_be_reached
from minecake_tools.errors import ToolError
from minecake_tools.services import SCHEMA

# Here, a rank that cannot be reached is something to report, not a reason to stop.
_LENIENT = replace(SCHEMA, checks=tuple(c for c in SCHEMA.checks if c is not ranks_can_be_reached))


def load(folder: Path) -> Config:
    return _LENIENT.load(read_folder(folder))


def changed(config: Config, changes: Sequence[str]) -> Config:
    """Each change is `file.key.key=value`. An entry of a list goes by its `key`."""
    trees = {file.removesuffix(".yml"): copy.deepcopy(tree) for file, tree in config.trees.items()}
    for change in changes:
        path, _, value = map(str.strip, change.partition("="))
        *parents, last = path.split(".")
        node: Any = trees
        for key in parents:
            node = _child(node, key, change)
        if not (value and isinstance(node, dict) and isinstance(_child(node, last, change), str)):
            raise ToolError(f"'{change}' must give one setting a value: craft.ingots.base=32")
        node[last] = value
    files = {f"{name}.yml": json.dumps(t, ensure_ascii=False).encode() for name, t in trees.items()}
    try:
        return _LENIENT.load(files)
    except ConfigError as error:
        raise ConfigError(replace(problem, line=None) for problem in error.problems) from None


def _child(node: Any, key: str, change: str) -> Any:
    if isinstance(node, list):
        node = {entry.get("key"): entry for entry in node if isinstance(entry, dict)}
    if not isinstance(node, dict) or key not in node:
        hint = did_you_mean(key, filter(None, node)) if isinstance(node, dict) else ""
        raise ToolError(f"'{change}': the configuration has no '{key}' there{hint}")
    return node[key]
