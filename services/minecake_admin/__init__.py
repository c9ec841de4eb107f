"""The operators' API and web console, on their own port and with their own keys."""

from minecake.runtime.features import Service
from minecake_admin import census, door
from minecake_admin.books import sums
from minecake_admin.catalogue import publishing

SERVICE = Service("admin", [door.FEATURE, census.FEATURE, sums.FEATURE, publishing.FEATURE])
