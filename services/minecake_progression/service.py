"""A feature of the progression service is registered by adding it to this list."""

from minecake.runtime.features import Service
from minecake_progression import (
    accounts,
    enchants,
    fragments,
    help,
    leads,
    multipliers,
    pets,
    prestige,
    ranks,
    rollbacks,
    sanctions,
    server_commands,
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
        pets.FEATURE,
        skins.FEATURE,
        fragments.FEATURE,
        multipliers.FEATURE,
        accounts.FEATURE,
        sanctions.FEATURE,
        rollbacks.FEATURE,
        leads.FEATURE,
        server_commands.FEATURE,
        help.FEATURE,
    ],
)
