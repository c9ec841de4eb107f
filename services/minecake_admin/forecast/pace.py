"""A pace says what an hour in a world is like at one rank."""

import math
from dataclasses import dataclass

from minecake.catalogue.build import catalogue
from minecake.catalogue.model import Rank, World
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake_admin.forecast import rules
from minecake_juice.moments.settings import JuiceSettings

LONG_WAIT_SECONDS = 120


@dataclass(frozen=True)
class Pace:
    cookies_per_hour: float
    rhythm_seconds: float
    """This is the mean wait for a swing of level 1 or more. Levels and notches come on top."""
    long_wait_share: float
    """This share of the waits lasts over two minutes."""


def paces(config: Config) -> dict[str, dict[str, Pace]]:
    """Return the paces by active world, then by each rank that may enter it."""
    game = catalogue(config)
    return {
        world.key: {
            r.key: _pace(config, world, r) for r in game.ranks if world.is_open_to(r.number)
        }
        for world in game.active_worlds
    }


def _pace(config: Config, world: World, rank: Rank) -> Pace:
    swings_a_second = config[ToolsSettings].swings.per_second
    cues = config[JuiceSettings].breaks
    rates = world.rates.effective()
    notable = float(sum(rate for rarity, rate in rates.items() if cues[rarity].level))
    if cues["mass"].level:
        notable += float(100 - sum(rates.values()))
    a_swing = -math.expm1(rules.zone(rank) * math.log1p(-min(notable / 100, 1 - 1e-12)))
    blocks_an_hour = rules.zone(rank) * swings_a_second * 3600
    return Pace(
        cookies_per_hour=rules.cookies_a_block(catalogue(config), world, rank) * blocks_an_hour,
        rhythm_seconds=1 / (a_swing * swings_a_second) if a_swing else math.inf,
        long_wait_share=(1 - a_swing) ** (LONG_WAIT_SECONDS * swings_a_second),
    )
