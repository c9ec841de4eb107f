"""The /podium command, or /top with a period, shows that top list or its past winners."""

import itertools
from datetime import date

from minecake.base.periods import Length
from minecake.base.phrases import Phrase, duration
from minecake.base.values import Names
from minecake.catalogue.prizes import amounts_of
from minecake.runtime import prizes
from minecake.runtime.local_time import zone_of
from minecake.runtime.rankings import PAGE
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, any_order, optional
from minecake.runtime.reader.slots import Keywords, keyword, word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.dates import format_day
from minecake.v1.reply_pb2 import Reply
from minecake_economy.podiums import calls, store
from minecake_economy.podiums.rules import Place, Podium
from minecake_economy.podiums.settings import PodiumsSettings, Score

_LAST_PAGE = 10_000


async def _show(
    call: PlayerCall,
    length: Length = "day",
    score: Score = "blocks",
    page: int = 1,
    **flags: bool,
) -> Reply:
    podium = calls.running(call, length, score, is_gangs="gangs" in flags)
    page = min(page, _LAST_PAGE)
    if "winners" in flags:
        title = Phrase("podium.winners-title", podium=podium.name)
        lines = await _winners(call, podium, page)
    else:
        left = duration(podium.period.end_ms(zone_of(call.config)) - call.now_ms)
        title = Phrase("podium.title", podium=podium.name, time=left)
        lines = await _standings(call, podium, page)
    return call.translator.reply(
        title, *lines or [Phrase("podium.empty" if page > 1 else "podium.nobody")]
    )


async def _standings(call: PlayerCall, podium: Podium, page: int) -> list[Phrase]:
    places = await calls.standings(call, podium)
    own = call.player.team if podium.is_gangs else call.player.holder
    shown = places[(page - 1) * PAGE : page * PAGE]
    return [
        _line(call, podium, one, is_own=one.holder == own)
        for one in places
        if one in shown or (shown and one.holder == own)
    ]


def _line(call: PlayerCall, podium: Podium, one: Place, *, is_own: bool) -> Phrase:
    key = "podium.own-line" if is_own else "podium.line"
    line = Phrase(key, place=one.place, name=one.name, score=podium.shown(one.amount))
    for prize in podium.prizes(call.config[PodiumsSettings])[one.place - 1 : one.place]:
        if named := prizes.named(call.game, amounts_of(prize, one.rank)):
            return Phrase("podium.with-prize", line=line, prize=named)
    return line


async def _winners(call: PlayerCall, podium: Podium, page: int) -> list[Phrase]:
    winners = await store.winners(call.tx, podium, range((page - 1) * PAGE, page * PAGE))
    lines = []
    for first_day, places in itertools.groupby(winners, key=lambda one: one.first_day):
        day = date.fromordinal(first_day)
        written = Names.model_construct(fr=format_day(day, "fr"), en=format_day(day, "en"))
        names = [Phrase("podium.winner", place=one.place, name=one.name) for one in places]
        lines.append(Phrase(f"podium.winners.{podium.period.length}", day=written, names=names))
    return lines


_LENGTH = Keywords(
    "length",
    [
        keyword("day", "jour", "daily", "today", "aujourd'hui", "quotidien", value="day"),
        keyword("week", "semaine", "weekly", "hebdo", value="week"),
        keyword("month", "mois", "monthly", "mensuel", value="month"),
    ],
)
_SCORE = Keywords(
    "score",
    [
        keyword("blocks", "blocs", value="blocks"),
        keyword("cookies", "cookies", "ventes", "sales", value="cookies"),
    ],
)
_OPTIONS = (
    optional(_SCORE),
    optional(word("gangs", "gangs", "gang", flag="gangs")),
    optional(
        word("winners", "gagnants", "vainqueurs", "palmarès", "hier", "yesterday", flag="winners")
    ),
)

FORMS = [Form(_show, any_order(optional(_LENGTH), *_OPTIONS), optional(common.PAGE))]
WITH_A_PERIOD = Form(_show, any_order(_LENGTH, *_OPTIONS), optional(common.PAGE))
