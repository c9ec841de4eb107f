"""Worlds and private mines, as spaces of terrain."""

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
"""What metrics call them all."""
_MINE = re.compile("mine-[1-9][0-9]{0,17}")


def mine_space(owner: int) -> str:
    return f"mine-{owner}"


def is_mine(space: str) -> bool:
    """No world's key has a dash."""
    return bool(_MINE.fullmatch(space))


def owner_of(space: str) -> int | None:
    return int(space.removeprefix("mine-")) if is_mine(space) else None


def label_of(space: str) -> str:
    return MINES if is_mine(space) else space


def may_exist(config: Config, space: str) -> bool:
    """Only Redis knows whether a mine has any terrain."""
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
    """What the configuration asks for. The running epoch may still have older settings."""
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
    """On the surface, in front of those who arrive for the first time."""
    return Place(space=world.key, x=0.5, y=generation_of(world).surface_y + 1, z=5.5)
