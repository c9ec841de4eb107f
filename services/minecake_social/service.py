"""A feature of the social service is registered by adding it to this list."""

from minecake.runtime.features import Service
from minecake_social import airdrops, events, gangs, jars, koth

SERVICE = Service(
    "social", [events.FEATURE, jars.FEATURE, gangs.FEATURE, koth.FEATURE, airdrops.FEATURE]
)
