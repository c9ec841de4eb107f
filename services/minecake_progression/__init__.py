"""Players, their sessions and their ranks."""

from minecake.runtime.features import Service
from minecake_progression import help, ranks, sessions

SERVICE = Service("progression", [sessions.FEATURE, ranks.FEATURE, help.FEATURE])
