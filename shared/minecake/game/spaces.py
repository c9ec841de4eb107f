"""Each world as a space of terrain."""

from minecake.config.model import Config
from minecake.game.catalogue import World, catalogue
from minecake.game.kinds import RARITIES
from minecake.game.settings import ResourcesSettings
from minecake.refusal import Reason, Refused
from minecake.terrain.space import Epoch, Generation, Space
from minecake.v1.reply_pb2 import Place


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


def space_of(config: Config, epoch: Epoch) -> Space:
    world = catalogue(config).worlds[epoch.space]
    ores = tuple(world.resources[rarity].block for rarity in RARITIES)
    floor = config[ResourcesSettings].floor
    return Space(epoch, world.entry.radius, ores, floor, world.entry.environment)


def jar_place(world: World) -> Place:
    """On the surface, in front of those who arrive for the first time."""
    return Place(space=world.key, x=0.5, y=generation_of(world).surface_y + 1, z=5.5)
