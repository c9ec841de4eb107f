"""A space is a world or a private mine: a box of terrain, in one of its epochs."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from pydantic import BaseModel, ConfigDict

from minecake import formats
from minecake.base.values import Look, look_message
from minecake.v1 import terrain_pb2

AIR_LAYERS = 3
MASS_ONLY_LAYERS = 2


class Generation(BaseModel):
    """These settings cannot change without a new epoch."""

    model_config = ConfigDict(frozen=True)

    min_y: int
    max_y: int
    rates: tuple[Decimal, Decimal, Decimal, Decimal, Decimal]
    """They are percentages, from Common to Diabetic, and add up to 100 at most."""
    mass: Look
    air_layers: int = AIR_LAYERS
    mass_layers: int = MASS_ONLY_LAYERS
    world: str = ""
    """A mine has the blocks of this world. It is empty for a world."""
    radius: int = 0
    """Only a mine has it here, since a world's radius can change within an epoch."""
    format: int = 1
    """It covers the generator, and the sections and edits that Redis has for the epoch."""

    @property
    def surface_y(self) -> int:
        return self.max_y - self.air_layers


class Epoch(BaseModel):
    """An epoch lasts from one generation of a space's terrain to the next. It never changes."""

    model_config = ConfigDict(frozen=True, ser_json_bytes="hex", val_json_bytes="hex")

    space: str
    number: int
    seed: bytes
    generation: Generation
    last_loss: int
    """This is the latest epoch that began because holes were lost, or 0."""
    last_loss_ms: int
    """That epoch began then. An earlier batch may have run, and nothing remembers it."""

    @property
    def key(self) -> tuple[str, int]:
        return self.space, self.number

    def __hash__(self) -> int:
        return hash(self.seed)

    def __repr_args__(self) -> list[tuple[str, object]]:
        """Keep the seed out of logs."""
        return [("space", self.space), ("number", self.number)]


@dataclass(frozen=True)
class Space:
    epoch: Epoch
    radius: int
    ores: tuple[Look, ...]
    floor: Look
    environment: str

    def __post_init__(self) -> None:
        formats.check("terrain", self.epoch.generation.format, formats.TERRAIN)

    @cached_property
    def id(self) -> str:
        return self.epoch.space

    @cached_property
    def world(self) -> str:
        return self.epoch.generation.world or self.id

    @cached_property
    def is_mine(self) -> bool:
        """Nothing regrows in a mine: its broken blocks are counted instead."""
        return bool(self.epoch.generation.world)

    def breakable(self) -> tuple[int, int, int, int, int, int]:
        """Return the lowest corner of what can break, and the corner just past the highest."""
        generation = self.epoch.generation
        radius = self.radius
        return -radius, generation.min_y + 1, -radius, radius, generation.surface_y + 1, radius

    def message(self) -> terrain_pb2.Space:
        generation = self.epoch.generation
        palette = (Look(vanilla="air"), generation.mass, *self.ores, self.floor)
        return terrain_pb2.Space(
            id=self.id,
            epoch=self.epoch.number,
            radius=self.radius,
            min_y=generation.min_y,
            max_y=generation.max_y,
            surface_y=generation.surface_y,
            palette=map(look_message, palette),
            environment=self.environment,
            world=self.world,
        )
