"""A feature of the mining service is registered by adding it to this list."""

from minecake.runtime.features import Service
from minecake_mining import activity, implausible, swings

SERVICE = Service("mining", [implausible.FEATURE, activity.FEATURE, swings.FEATURE])
