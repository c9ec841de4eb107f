"""A space of terrain is either a world or a private mine."""

import functools
import re

from minecake.base.refusal import Reason, Refused
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.model import World
from minecake.catalogue.settings import ResourcesSettings
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.terrain.space import Epoch, Generation, Space
from minecake.v1.reply_pb2 import Place

MINES = "(mines)"
"""Metrics use this one label for all private mines."""
_MINE = re.compile("mine-[1-9][0-9]{0,17}")


def mine_space(owner: int) -> str:
    return f"mine-{owner}"


def is_mine(space: str) -> bool:
    """Tell whether a space is a private mine. No world's key has a dash, so none can match."""
    return bool(_MINE.fullmatch(space))


def owner_of(space: str) -> int | None:
    return int(space.removeprefix("mine-")) if is_mine(space) else None


def label_of(space: str) -> str:
    return MINES if is_mine(space) else space


def may_exist(config: Config, space: str) -> bool:
    """Tell whether the configuration allows a space. Only Redis knows if a mine has terrain."""
    if world := catalogue(config).worlds.get(space):
        return world.entry.active
    return is_mine(space) and is_on(config, "mines")


def is_usable(config: Config, epoch: Epoch) -> bool:
    return may_exist(config, epoch.generation.world or epoch.space)


def active_world(config: Config, key: str) -> World:
    world = catalogue(config).worlds.get(key)
    if world is None or not world.entry.active:
        raise Refused(Reason.REASON_UNKNOWN_WORLD, world=key)
    return world


def generation_of(world: World) -> Generation:
    """Return the terrain settings that the configuration asks for.

    The running epoch may still have older ones.
    """
    common, rare, epic, legendary, diabetic = world.rates.effective().values()
    return Generation(
        min_y=world.entry.min_y,
        max_y=world.entry.max_y,
        rates=(common, rare, epic, legendary, diabetic),
        mass=world.entry.mass,
    )


@functools.lru_cache(maxsize=2048)
def space_of(config: Config, epoch: Epoch) -> Space:
    world = catalogue(config).worlds[epoch.generation.world or epoch.space]
    ores = tuple(world.resources[rarity].block for rarity in RARITIES)
    floor = config[ResourcesSettings].floor
    radius = epoch.generation.radius or world.entry.radius
    return Space(epoch, radius, ores, floor, world.entry.environment)


def jar_place(world: World) -> Place:
    """Return where a world's jar stands: on the surface, in front of first-time arrivals."""
    return Place(space=world.key, x=0.5, y=generation_of(world).surface_y + 1, z=5.5)
