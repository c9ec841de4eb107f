"""What players do together: jars and events, gangs, KOTH and airdrops."""

from minecake.runtime.features import Service
from minecake_social import airdrops, events, gangs, jars, koth

SERVICE = Service(
    "social", [events.FEATURE, jars.FEATURE, gangs.FEATURE, koth.FEATURE, airdrops.FEATURE]
)
