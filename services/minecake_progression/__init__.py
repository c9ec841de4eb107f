"""Players, their sessions, and all that they climb and collect."""

from minecake.runtime.features import Service
from minecake_progression import (
    accounts,
    enchants,
    fragments,
    help,
    multipliers,
    pets,
    prestige,
    ranks,
    sessions,
    skins,
)

SERVICE = Service(
    "progression",
    [
        sessions.FEATURE,
        ranks.FEATURE,
        prestige.FEATURE,
        enchants.FEATURE,
        fragments.FEATURE,
        pets.FEATURE,
        skins.FEATURE,
        multipliers.FEATURE,
        accounts.FEATURE,
        help.FEATURE,
    ],
)
