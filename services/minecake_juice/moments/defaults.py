"""Give juice.yml the moments that it lacks, and the sounds that those play."""

from typing import Any

from minecake.base.registry import Registry
from minecake.config import files
from minecake.config.markup import scalars
from minecake.infra.environment import DEFAULT_FOLDER
from minecake.runtime.player_views import MomentKind
from minecake_juice.moments.settings import JuiceSettings

_PLAIN_MOMENT = {"level": "5", "plays": [{"to": "self", "text": "title"}]}
"""A moment is played like this if the shipped juice.yml does not have it either."""


def completed(registry: Registry, juice: dict[str, Any]) -> dict[str, Any]:
    if not all(isinstance(juice.get(key), dict) for key in ("moments", "sounds")):
        return juice
    lacking = [
        moment.kind for moment in registry.all(MomentKind) if moment.kind not in juice["moments"]
    ]
    if not lacking:
        return juice
    file = JuiceSettings.file
    shipped = files.parse(file, (DEFAULT_FOLDER / file).read_bytes()).tree
    moments = {kind: shipped["moments"].get(kind, _PLAIN_MOMENT) for kind in lacking}
    own = {".".join(map(str, path[:-1])) for path, _ in scalars(juice["sounds"])}
    played = {name for path, name in scalars(moments) if path[-1] == "sound"} - own
    sounds = {name: sound for name, sound in shipped["sounds"].items() if name in played}
    return juice | {"moments": juice["moments"] | moments, "sounds": juice["sounds"] | sounds}


def outlined(registry: Registry, outline: dict[str, Any]) -> dict[str, Any]:
    """Name each moment, and take any sounds, since their names may be nested to any depth."""
    moments = {moment.kind: outline["moments"]["*"] for moment in registry.all(MomentKind)}
    return outline | {"moments": moments, "sounds": None}
