"""The server's first cake of each day starts an event."""

from collections.abc import Sequence

from minecake.base.clock import to_datetime
from minecake.catalogue.kinds import CAKE
from minecake.internal.v1.inbox_pb2 import Crafted
from minecake.runtime.subscriptions import Subscriber
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.events.schedule import schedule
from minecake_social.events.settings import EventsSettings


async def start_cake_events(work: UnitOfWork, cakes: Sequence[Crafted]) -> None:
    entry = work.config[EventsSettings].cake
    for cake in cakes:
        day = to_datetime(cake.at_ms).astimezone(entry.time_zone).date()
        await schedule(work, "cake", day.isoformat(), entry, by=cake.player_name)


# Release 0.1.0 stores and takes cakes under this topic.
ON_CAKE = Subscriber(Crafted, start_cake_events, lambda one: one.item == CAKE, topic="CakeBaked")
