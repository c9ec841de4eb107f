"""Void Harvest sometimes doubles all that a swing gives in the lowest layers of a world."""

from minecake.base.columns import Record
from minecake.base.compiled import inlined
from minecake.config.model import Config
from minecake.terrain.space import Space
from minecake_mining.swings import rolls
from minecake_progression.enchants.settings import EnchantsSettings

MULTIPLIER = 2


def top_in(config: Config, space: Space) -> int:
    """Return the height under which it works. It never does in a mine, half of which is so low."""
    layers = 0 if space.is_mine else config[EnchantsSettings].void_layers
    return space.epoch.generation.min_y + layers


@inlined
def is_triggered(generator: Record, batch: Record, nth: int, stats: Record) -> bool:
    return bool(rolls.draw(generator, batch, nth, rolls.VOID_HARVEST) < stats.void_harvest)
