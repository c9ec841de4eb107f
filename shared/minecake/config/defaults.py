"""Gives a configuration from an earlier release the files, commands and moments that it lacks.

No default changes what players have or pay: a system that the configuration has never heard of is
off. Single keys need nothing here, since each new one has a default in its Settings class.
"""

import functools
from collections.abc import Collection
from pathlib import Path
from typing import Any, get_args

from minecake.config import files
from minecake.config.edits import Trees
from minecake.config.markup import scalars
from minecake.game.kinds import MomentKind
from minecake.game.systems import System

SYSTEMS = "systems.yml"
_SYSTEM_OF = {f"{system}.yml": system for system in get_args(System) if system != "currencies"}
_SYSTEM_OF["sets.yml"] = "gear"


def predates(file: str, trees: Trees) -> bool:
    """Tell a file that came after this configuration was written from one that went missing."""
    if file == SYSTEMS:
        return not _SYSTEM_OF.keys() & trees.keys()
    if file not in _SYSTEM_OF:
        return False
    system = _SYSTEM_OF[file]
    has_a_file = any(_SYSTEM_OF.get(other) == system for other in trees)
    return system not in trees.get(SYSTEMS, {}) and not has_a_file


def completed(trees: Trees, commands: Collection[str]) -> Trees:
    """Leave anything that is malformed as it is, for its check to report."""
    whole = {**trees, SYSTEMS: trees.get(SYSTEMS, {})}
    for file, system in _SYSTEM_OF.items():
        if file not in trees:
            whole[file] = _stand_ins()[file.removesuffix(".yml")]
            whole[SYSTEMS] = whole[SYSTEMS] | {system: "off"}
    for file in ("texts/fr.yml", "texts/en.yml"):
        whole.setdefault(file, {})
    if isinstance(named := whole.get("commands.yml", {}).get("commands"), dict):
        added = _commands([key for key in commands if key not in named], whole)
        whole["commands.yml"] = whole["commands.yml"] | {"commands": named | added}
    if all(isinstance(whole.get("juice.yml", {}).get(key), dict) for key in ("moments", "sounds")):
        whole["juice.yml"] = _with_every_moment(whole["juice.yml"])
    return whole


def _commands(keys: Collection[str], trees: Trees) -> dict[str, Any]:
    """A name that the owner has given to something else stays theirs."""
    taken = {
        name
        for file, part in (("commands.yml", "names"), ("seasons.yml", "commands"))
        for path, name in scalars(trees[file])
        if part in path[2:]
    }
    added = {}
    for key, entry in _shipped("commands.yml", "commands", keys).items():
        names = [name for name in entry["names"] if name not in taken]
        added[key] = entry | {"names": names or [f"minecake_{key}"]}
    return added


def _with_every_moment(juice: dict[str, Any]) -> dict[str, Any]:
    lacking = [kind for kind in get_args(MomentKind) if kind not in juice["moments"]]
    moments = _shipped("juice.yml", "moments", lacking)
    own = {".".join(map(str, path[:-1])) for path, _ in scalars(juice["sounds"])}
    played = [name for path, name in scalars(moments) if path[-1] == "sound"]
    sounds = _shipped("juice.yml", "sounds", [name for name in played if name not in own])
    return juice | {"moments": juice["moments"] | moments, "sounds": juice["sounds"] | sounds}


def _shipped(file: str, group: str, keys: Collection[str]) -> dict[str, Any]:
    if not keys:
        return {}
    entries = files.parse(file, (files.DEFAULT_FOLDER / file).read_bytes()).tree[group]
    return {key: entries[key] for key in keys if key in entries}


@functools.cache
def _stand_ins() -> dict[str, Any]:
    return files.parse("absent.yml", (Path(__file__).parent / "absent.yml").read_bytes()).tree
