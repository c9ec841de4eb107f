"""Terrain, its epochs and regrowth, and where each player is."""

from minecake.runtime.features import Service
from minecake_world import epochs, reading, regrowth, travel

SERVICE = Service("world", [epochs.FEATURE, reading.FEATURE, regrowth.FEATURE, travel.FEATURE])
