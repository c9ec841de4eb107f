"""These rules say what a mine may be made of, who may enter it, and when it is refilled."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from minecake.base.phrases import Cash
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.model import World
from minecake.config.model import Config
from minecake.terrain.space import AIR_LAYERS, Epoch, Generation
from minecake.terrain.spaces import generation_of, mine_space
from minecake_world.mines.settings import MinesSettings

MASS = "mass"
PARTS = MASS, *RARITIES
_FIRST_SECOND = 1_750_000_000

Shares = Mapping[str, Decimal]
"""Shares give a percentage for each of PARTS."""


@dataclass(frozen=True)
class Mine:
    owner: int
    world: str
    rates: list[Decimal]
    """The rates run from Common to Diabetic. An empty list stands for the world's own."""
    level: int
    tax: Decimal
    is_open: bool
    owner_name: str
    members: list[int]

    @property
    def space(self) -> str:
        return mine_space(self.owner)

    def admits(self, holder: int) -> bool:
        return self.is_open or holder == self.owner or holder in self.members

    def side(self, config: Config) -> int:
        return _side(config, self.level)


def _side(config: Config, level: int) -> int:
    return config[MinesSettings].sides[:level][-1]


def natural(world: World) -> dict[str, Decimal]:
    return _with_mass(list(world.rates.effective().values()))


def shares_of(config: Config, mine: Mine, world: World) -> dict[str, Decimal]:
    """Return the mine's shares, or the world's own if the configuration no longer allows them."""
    return _shares(config, mine.level, mine.rates, world)


def _shares(
    config: Config, level: int, rates: Sequence[Decimal], world: World
) -> dict[str, Decimal]:
    chosen = _with_mass(rates) if rates else natural(world)
    return natural(world) if composition_refusal(config, level, world, chosen) else chosen


def composition_refusal(config: Config, level: int, world: World, shares: Shares) -> Refused | None:
    why = Reason.REASON_INVALID_COMPOSITION
    own = natural(world)
    if (total := sum(shares.values(), Decimal(0))) != 100:
        return Refused(why, "mine.not-whole", total=total)
    for rarity in RARITIES:
        if shares[rarity] > (most := own[rarity] * config[MinesSettings].max_rate):
            item = catalogue(config).items[f"{world.key}:{rarity}"]
            return Refused(why, "mine.too-much", item=item, most=most)
    value = mean_value(config, world, shares)
    best = max_mean_value(config, level, world)
    if value > best:
        return Refused(why, "mine.too-rich", value=value / 1000, most=round(best / 1000, 9))
    return None


def mean_value(config: Config, world: World, shares: Shares) -> Decimal:
    """Return the mean value of a block, in thousandths of a Cookie."""
    items = catalogue(config).items
    return sum((shares[r] * items[f"{world.key}:{r}"].price for r in RARITIES), Decimal(0)) / 100


def max_mean_value(config: Config, level: int, world: World) -> Decimal:
    settings = config[MinesSettings]
    steps = len(settings.sides) - 1
    factor = 1 + (settings.max_value - 1) * min(level - 1, steps) / max(steps, 1)
    return mean_value(config, world, natural(world)) * factor


def next_level_cost(config: Config, mine: Mine) -> Cash | None:
    settings = config[MinesSettings]
    cost = Cash(settings.level_cost.of(mine.level - 1), settings.level_cost.currency)
    return cost if mine.level < len(settings.sides) else None


def generation(config: Config, mine: Mine, world: World) -> Generation:
    """Describe the mine's terrain: a cube on a floor, with air up to the top of a section."""
    return _generation(config, world.key, mine.level, tuple(mine.rates))


@functools.lru_cache(maxsize=4096)
def _generation(
    config: Config, world_key: str, level: int, chosen: Sequence[Decimal]
) -> Generation:
    world = catalogue(config).worlds[world_key]
    side = _side(config, level)
    shares = _shares(config, level, chosen, world)
    max_y = (side + AIR_LAYERS) | 15
    own = {"min_y": 0, "max_y": max_y, "air_layers": max_y - side, "mass_layers": 0}
    rates = tuple(shares[rarity] for rarity in RARITIES)
    return generation_of(world).model_copy(
        update=own | {"rates": rates, "world": world.key, "radius": side // 2}
    )


def needs_refill(config: Config, epoch: Epoch, dug: int, wanted: Generation, now_ms: int) -> bool:
    settings = config[MinesSettings]
    blocks = (2 * epoch.generation.radius) ** 3
    may_be_remade = epoch_number(now_ms) >= epoch.number + settings.remake_seconds
    return (blocks - dug) * 100 <= blocks * settings.refill_at or (
        may_be_remade and epoch.generation != wanted
    )


def epoch_number(now_ms: int) -> int:
    """Number an epoch in seconds, so that numbers still rise after Redis has lost the last one."""
    return max(now_ms // 1000 - _FIRST_SECOND, 1)


def _with_mass(rates: Sequence[Decimal]) -> dict[str, Decimal]:
    return dict(zip(PARTS, [100 - sum(rates, Decimal(0)), *rates], strict=True))
