"""Events multiply the value of what is mined. A jar, a cake or an operator starts one."""

from minecake.runtime.features import Every, Feature, prune_when_over
from minecake.runtime.local_time import TimeZone
from minecake.runtime.operator_views import Erasure
from minecake.runtime.player_views import MomentKind
from minecake_social.events import admin, schedule
from minecake_social.events.cake import ON_CAKE
from minecake_social.events.settings import EventsSettings

FEATURE = Feature(
    __name__,
    settings=[EventsSettings],
    routes=admin.ROUTES,
    jobs=[Every(2, schedule.move_up), prune_when_over("events", "end_ms")],
    subscriptions=[ON_CAKE],
    provides=[
        Erasure(schedule.forget_name),
        TimeZone(lambda config: config[EventsSettings].cake.time_zone),
        MomentKind("jar-event"),
        MomentKind("cake-event"),
        MomentKind("operator-event"),
    ],
)
