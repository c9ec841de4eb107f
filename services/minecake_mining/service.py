"""A feature of the mining service is registered by adding it to this list."""

from minecake.runtime.features import Service
from minecake_mining import implausible, swings

SERVICE = Service("mining", [implausible.FEATURE, swings.FEATURE])
