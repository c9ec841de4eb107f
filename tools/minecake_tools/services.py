"""The one place that knows every service."""

import minecake_admin.service
import minecake_economy.service
import minecake_gateway.service
import minecake_juice.service
import minecake_mining.service
import minecake_progression.service
import minecake_social.service
import minecake_world.service
from minecake.runtime.assembly import schema_of

SERVICES = {
    service.name: service
    for service in (
        minecake_economy.service.SERVICE,
        minecake_progression.service.SERVICE,
        minecake_world.service.SERVICE,
        minecake_mining.service.SERVICE,
        minecake_juice.service.SERVICE,
        minecake_social.service.SERVICE,
        minecake_admin.service.SERVICE,
        minecake_gateway.service.SERVICE,
    )
}
SCHEMA = schema_of(list(SERVICES.values()))
