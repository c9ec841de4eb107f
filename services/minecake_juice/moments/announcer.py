"""Announcements are chat lines for everyone on every game server, with a pause between two."""

from minecake.infra import inbox
from minecake.infra.database import try_lock
from minecake.internal.v1.inbox_pb2 import Announcement, Milestone
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.translator import Translator
from minecake.v1.cue_pb2 import Flourish, Moment
from minecake.v1.stream_pb2 import BackendFrame
from minecake_juice.delivery.dispatch import dispatch
from minecake_juice.moments import grouping
from minecake_juice.moments.settings import JuiceSettings

_AT_ONCE = 10_000


async def announce(work: UnitOfWork, milestone: Milestone) -> None:
    await inbox.put(work.tx, Announcement(milestone=milestone), work.now_ms)


async def send_announcements(work: UnitOfWork) -> None:
    if not await try_lock(work.tx, "announcer"):
        return
    if work.now_ms < await work.tx.fetchval("SELECT quiet_until_ms FROM announcer"):
        return
    settings = work.config[JuiceSettings]
    taken = await inbox.take(work.tx, Announcement, work.now_ms, _AT_ONCE)
    known = {grouping.FIND, *settings.moments}  # a newer replica may have sent another kind
    news = [one.milestone for one in taken if one.milestone.kind in known]
    if not news:
        return
    quiet_until_ms = work.now_ms + settings.announcement_seconds * 1000
    await work.tx.execute("UPDATE announcer SET quiet_until_ms = $1", quiet_until_ms)

    levels = {str(kind): entry.level for kind, entry in settings.moments.items()}
    level = max(levels.get(one.kind, settings.breaks["diabetic"].level) for one in news)
    lines = list(grouping.lines(work.config, news))
    frames = []
    for (server, locale), sessions in (await _sessions_to_tell(work)).items():
        chat = [Flourish(chat=Translator(work.config, locale).show(line)) for line in lines]
        moment = Moment(kind="announcement", level=level, sessions=sessions, flourishes=chat)
        frames.append((server, BackendFrame(moment=moment)))
    await dispatch(work.runtime.bus, frames)


async def _sessions_to_tell(work: UnitOfWork) -> dict[tuple[str, str], list[int]]:
    """Return the sessions that want announcements, by game server and language."""
    rows = await work.tx.fetch(
        "SELECT server, locale, array_agg(id)"
        " FROM sessions JOIN players USING (holder) LEFT JOIN preferences USING (holder)"
        " WHERE announcements IS NOT false GROUP BY server, locale"
    )
    return {(server, locale): sessions for server, locale, sessions in rows}
