"""overlay.yml: single settings, laid over the other files.

A folder that has it holds only what differs from the shipped configuration.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from minecake.config.model import did_you_mean
from minecake.config.problems import ConfigError, KeyPath, Problem

FILE = "overlay.yml"


class Overlay:
    def __init__(self, tree: Mapping[str, Any]) -> None:
        self._tree = tree
        self._laid: dict[tuple[str, KeyPath], KeyPath] = {}

    def over(self, trees: Mapping[str, Any]) -> dict[str, Any]:
        """The files' trees with its settings in them. Neither is changed."""
        laid = dict(trees)
        for name, settings in self._tree.items():
            in_a_folder = name == "texts" and isinstance(settings, dict)
            parts = (
                {(name, k): v for k, v in settings.items()} if in_a_folder else {(name,): settings}
            )
            for at, own in parts.items():
                file = "/".join(at) + ".yml"
                if file not in trees or not isinstance(own, dict):
                    hint = did_you_mean(at[-1], (known.removesuffix(".yml") for known in trees))
                    cause = f"must be the name of a file of the game, with its settings{hint}"
                    raise ConfigError([Problem(FILE, at, cause)])
                laid[file] = self._merged(laid[file], own, file, (), at)
        return laid

    def blamed(self, problem: Problem) -> Problem:
        """The same problem, in this file if that is where its value came from."""
        for end in range(len(problem.path) + 1):
            if (at := self._laid.get((problem.file, problem.path[:end]))) is not None:
                return replace(problem, file=FILE, path=(*at, *problem.path[end:]))
        return problem

    def _merged(self, under: Any, over: Any, file: str, path: KeyPath, at: KeyPath) -> Any:
        """`path` is in the file, and `at` in the overlay. An entry of a list goes by its `key`."""
        if isinstance(over, dict) and isinstance(under, dict):
            return under | {
                key: self._merged(under.get(key), value, file, (*path, key), (*at, key))
                for key, value in over.items()
            }
        if isinstance(over, dict) and isinstance(under, list):
            keys = [str(entry.get("key", "")) if isinstance(entry, dict) else "" for entry in under]
            entries = list(under)
            for key, value in over.items():
                if key not in keys:
                    cause = f"{file} has no such entry{did_you_mean(key, keys)}"
                    raise ConfigError([Problem(FILE, (*at, key), cause)])
                index = keys.index(key)
                entries[index] = self._merged(under[index], value, file, (*path, index), (*at, key))
            return entries
        self._laid[file, path] = at
        return over
