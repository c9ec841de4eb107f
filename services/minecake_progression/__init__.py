"""Players, their sessions, their ranks and their prestige."""

from minecake.runtime.features import Service
from minecake_progression import accounts, help, prestige, ranks, sessions

SERVICE = Service(
    "progression",
    [sessions.FEATURE, ranks.FEATURE, prestige.FEATURE, accounts.FEATURE, help.FEATURE],
)
