"""The gateway is one feature."""

from minecake.runtime.features import Feature, Service
from minecake_gateway import door

FEATURE = Feature("minecake_gateway", start=door.start)
SERVICE = Service("gateway", [FEATURE])
