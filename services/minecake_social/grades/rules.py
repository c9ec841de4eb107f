"""These rules say which grades a player has, and what several give together."""

from collections.abc import Collection, Iterator
from decimal import Decimal

from minecake.base.time_units import DAY_MS
from minecake.config.model import Config
from minecake.modifiers.perks import Bonus
from minecake_social.grades.settings import Grade, GradesSettings

FOR_GOOD_MS = 100 * 365 * DAY_MS
"""A grade that never ends has this length, so that a refund subtracts it like any other."""


def is_for_good(left_ms: int) -> bool:
    return left_ms > FOR_GOOD_MS // 2


def held(config: Config, keys_and_permissions: Collection[str]) -> dict[str, Grade]:
    """Return a player's grades, in the order of the settings."""
    return {
        key: grade
        for key, grade in config[GradesSettings].grades.items()
        if key in keys_and_permissions or grade.permission in keys_and_permissions
    }


def bonuses(config: Config, keys_and_permissions: Collection[str]) -> Iterator[Bonus]:
    """Yield the best bonus on each gain. Grades do not add up."""
    best: dict[str, tuple[Decimal, str]] = {}
    for key, grade in held(config, keys_and_permissions).items():
        for gain, percent in grade.bonuses.items():
            best[gain] = max(best.get(gain, (percent, key)), (percent, key))
    for gain, (percent, key) in best.items():
        yield Bonus(f"grade:{key}", gain, percent)


def limits(config: Config, keys_and_permissions: Collection[str]) -> dict[str, int]:
    best: dict[str, int] = {}
    for grade in held(config, keys_and_permissions).values():
        for key, most in grade.limits.items():
            best[key] = max(best.get(key, 0), most)
    return best
