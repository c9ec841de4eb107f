"""The /calendar command tells players what is coming. Announcements stay a surprise."""

from minecake.base.phrases import Phrase, duration
from minecake.runtime import local_time
from minecake.runtime.agenda import Dated
from minecake.runtime.operator_views import in_each_language
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_social.calendar import listing, store

_DAYS = 31
_MOST_LINES = 15


async def list_what_is_next(call: PlayerCall) -> Reply:
    entries = [one.entry for one in await store.entries(call) if not one.entry.announcement]
    next_of_each: dict[str, Dated] = {}
    for dated in listing.occurrences(call, entries, _DAYS, most_of_each=1):
        next_of_each.setdefault(in_each_language(call.config, dated.what)["fr"], dated)
    lines = [_line(call, dated) for dated in list(next_of_each.values())[:_MOST_LINES]]
    if later := len(next_of_each) - len(lines):
        lines.append(Phrase("calendar.more", count=later))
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
