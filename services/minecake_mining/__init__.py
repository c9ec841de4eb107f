"""Turns a batch of swings into claimed blocks and gains."""

from minecake.runtime.features import Service
from minecake_mining import swings

SERVICE = Service("mining", [swings.FEATURE])
