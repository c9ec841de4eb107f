"""What players do together: each world's jar, and the events that all profit from."""

from minecake.runtime.features import Service
from minecake_social import events, jars

SERVICE = Service("social", [events.FEATURE, jars.FEATURE])
