"""The server's first cake of each day starts an event."""

from minecake.internal.v1.inbox_pb2 import CakeBaked
from minecake.runtime import inbox
from minecake.runtime.clock import to_datetime
from minecake.runtime.work import Work
from minecake_social.events.schedule import schedule
from minecake_social.events.settings import EventsSettings

_AT_ONCE = 100


async def celebrate_cakes(work: Work) -> None:
    entry = work.config[EventsSettings].cake
    for cake in await inbox.take(work.tx, CakeBaked, work.now_ms, _AT_ONCE):
        day = to_datetime(cake.at_ms).astimezone(entry.time_zone).date()
        await schedule(work, "cake", day.isoformat(), entry, by=cake.player_name)
