"""The game servers' only door: keys, limits and routing. It knows no rule of the game."""

from minecake.runtime.features import Service
from minecake_gateway import server

SERVICE = Service("gateway", [server.FEATURE])
