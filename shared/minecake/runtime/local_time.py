"""Staff type dates in the game's time zone, and players read them in it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, tzinfo

from minecake.base.clock import to_datetime
from minecake.base.periods import day_at
from minecake.base.values import Names
from minecake.config.model import Config
from minecake.text import dates


@dataclass(frozen=True)
class TimeZone:
    """One feature has the game's time zone in its settings."""

    of: Callable[[Config], tzinfo]


def zone_of(config: Config) -> tzinfo:
    return next((zone.of(config) for zone in config.registry.all(TimeZone)), UTC)


def day_of(config: Config, at_ms: int) -> int:
    """Return the ordinal of an instant's day in the game's time zone."""
    return day_at(at_ms, zone_of(config))


def written(config: Config, at_ms: int) -> Names:
    """Write an instant for players, with its zone."""
    local = to_datetime(at_ms).astimezone(zone_of(config))
    french, english = (dates.format_day(local.date(), locale) for locale in ("fr", "en"))
    clock = f"{local:%H:%M %Z}"
    return Names.model_construct(fr=f"{french} à {clock}", en=f"{english} at {clock}")
