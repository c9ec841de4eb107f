"""What a broken block may give besides its resource: currencies, keys and fragments."""

from dataclasses import dataclass

from minecake.config.model import Config
from minecake.game.endgame import CratesSettings, FragmentsSettings
from minecake.game.goods import id_of
from minecake.game.systems import currencies_in_use, is_on

KEYS, FRAGMENTS = "keys", "fragments"


@dataclass(frozen=True)
class Treasure:
    id: str
    is_currency: bool
    chance: float
    """For one block."""
    stat: str
    """What multiplies it: a currency's amount, or an item's chance."""


def treasures(config: Config) -> tuple[Treasure, ...]:
    """The currencies come first."""
    return config.derive(_treasures)


def _treasures(config: Config) -> tuple[Treasure, ...]:
    found = [
        Treasure(k, True, float(c.mined / 100), k) for k, c in currencies_in_use(config).items()
    ]
    if is_on(config, "crates"):
        for key, crate in config[CratesSettings].crates.items():
            found.append(Treasure(id_of("key", key), False, float(crate.mined / 100), KEYS))
    if is_on(config, "fragments"):
        chance = float(config[FragmentsSettings].mined / 100)
        for key in config[FragmentsSettings].kinds:
            found.append(Treasure(id_of("fragment", key, 1), False, chance, FRAGMENTS))
    return tuple(treasure for treasure in found if treasure.chance)
