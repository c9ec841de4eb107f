"""Terrain, its epochs and regrowth, private mines, and where each player is."""

from minecake.runtime.features import Service
from minecake_world import epochs, mines, reading, regrowth, travel

SERVICE = Service(
    "world", [epochs.FEATURE, reading.FEATURE, regrowth.FEATURE, travel.FEATURE, mines.FEATURE]
)
