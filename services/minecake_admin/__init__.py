"""The operators' API, on its own port and with its own keys."""

from minecake.runtime.features import Service
from minecake_admin import api, census

SERVICE = Service("admin", [api.FEATURE, census.FEATURE])
