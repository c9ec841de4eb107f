"""A feature of the social service is registered by adding it to this list."""

from minecake.runtime.features import Service
from minecake_social import (
    airdrops,
    calendar,
    events,
    gangs,
    grades,
    jars,
    koth,
    listeners,
    orders,
    tebex,
    votes,
    webhooks,
)

SERVICE = Service(
    "social",
    [
        events.FEATURE,
        jars.FEATURE,
        gangs.FEATURE,
        koth.FEATURE,
        airdrops.FEATURE,
        calendar.FEATURE,
        grades.FEATURE,
        orders.FEATURE,
        listeners.FEATURE,
        tebex.FEATURE,
        votes.FEATURE,
        webhooks.FEATURE,
    ],
)
