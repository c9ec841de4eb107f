"""The /calendar command tells players what is coming. Announcements stay a surprise."""

from minecake.base.phrases import Phrase, Value, duration
from minecake.runtime import local_time
from minecake.runtime.agenda import Dated
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_social.calendar import listing, store

_DAYS = 14
_MOST_LINES = 10


async def list_what_is_next(call: PlayerCall) -> Reply:
    entries = [one.entry for one in await store.entries(call) if not one.entry.announcement]
    next_of_each: dict[Value, Dated] = {}
    for dated in listing.occurrences(call, entries, _DAYS):
        next_of_each.setdefault(dated.what, dated)
    lines = [_line(call, dated) for dated in list(next_of_each.values())[:_MOST_LINES]]
    return call.translator.reply(Phrase("calendar.title"), *lines or [Phrase("calendar.empty")])


def _line(call: PlayerCall, dated: Dated) -> Phrase:
    if dated.start_ms <= call.now_ms:
        return Phrase(
            "calendar.running", what=dated.what, time=duration(dated.end_ms - call.now_ms)
        )
    return Phrase(
        "calendar.coming",
        what=dated.what,
        date=local_time.written(call.config, dated.start_ms),
        time=duration(dated.start_ms - call.now_ms),
    )
