"""The one place that knows every service."""

import minecake_admin
import minecake_economy
import minecake_gateway
import minecake_juice
import minecake_mining
import minecake_progression
import minecake_social
import minecake_world
from minecake.runtime.features import schema_of

SERVICES = {
    service.name: service
    for service in (
        minecake_economy.SERVICE,
        minecake_progression.SERVICE,
        minecake_world.SERVICE,
        minecake_mining.SERVICE,
        minecake_juice.SERVICE,
        minecake_social.SERVICE,
        minecake_admin.SERVICE,
        minecake_gateway.SERVICE,
    )
}
SCHEMA = schema_of(list(SERVICES.values()))
