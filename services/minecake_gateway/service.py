"""The gateway is one feature."""

from minecake.runtime.features import Feature, Service
from minecake_gateway import server

FEATURE = Feature("minecake_gateway", start=server.start)
SERVICE = Service("gateway", [FEATURE])
