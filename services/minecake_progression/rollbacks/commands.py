"""Staff trace and roll back from the game, with /trace and /rollback."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.base.instants import read_instant
from minecake.base.phrases import Phrase, Value
from minecake.base.time_units import start_of_hour
from minecake.base.values import Names
from minecake.players.reading import Player
from minecake.runtime import local_time
from minecake.runtime.operators import as_operator
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.reader.slots import Parsed, Text, word
from minecake.runtime.reader.words import quoted
from minecake.runtime.statements import name_of_kind
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_progression.rollbacks import accounts, calls, tracing
from minecake_progression.rollbacks.corrections import listed
from minecake_progression.rollbacks.planning import Plan
from minecake_progression.rollbacks.rules import THE_GAME
from minecake_progression.rollbacks.tracing import Road

MOST_IN_CHAT = 15


async def _trace(
    call: PlayerCall, player: Player | None = None, since: str = "", number: int = 0
) -> Reply:
    if player:
        await call.runtime.settle(player.holder)
    named = str(player.uuid) if player else ""
    request = pb.TraceRequest(player=named, since=since, transaction=number)
    since_ms, walk = await tracing.walk_for(call, request)
    roads = tracing.roads_of(walk.trail.passages)
    ends = {end for road in roads[:MOST_IN_CHAT] for end in (road.first.source, road.first.target)}
    names = await accounts.messages(call, ends - {THE_GAME})
    lines = [_road_line(call, road, names) for road in roads[:MOST_IN_CHAT]]
    if walk.cut_short or len(roads) > MOST_IN_CHAT:
        lines.append(Phrase("trace.more"))
    title = Phrase("trace.title", since=local_time.written(call.config, since_ms))
    return call.translator.reply(title, *lines or [Phrase("trace.empty")])


def _road_line(call: PlayerCall, road: Road, names: Mapping[int, pb.Account]) -> Phrase:
    source, target = road.first.source, road.first.target
    kind = name_of_kind(call.translator, road.first.step.kind)
    what: Value = listed(call, road.given)
    if road.received:
        what = Phrase("trace.exchange", given=what, received=listed(call, road.received))
    ends = [accounts.shown(names[end]) for end in dict.fromkeys((source, target)) if end in names]
    who = Phrase("trace.between", source=ends[0], target=ends[1]) if len(ends) > 1 else ends[0]
    return Phrase("trace.line", who=who, kind=kind, what=what, number=str(road.first.step.id))


async def _roll_back(
    call: PlayerCall,
    player: Player,
    since: str,
    *,
    leave: Sequence[str] = (),
    take: Sequence[str] = (),
    with_grants: bool = False,
    why: str = "",
    confirmed: bool = False,
) -> Reply:
    await call.runtime.settle(player.holder)
    order: dict[str, Any] = {"player": str(player.uuid), "since": since, "with_grants": with_grants}
    order |= {"leave": leave, "take": take}
    if confirmed:
        done = await as_operator(call, calls.roll_back, pb.RollBackRequest(**order, note=why))
        command = call.hint("rollback", "reverse", str(done.id))
        return call.translator.reply(Phrase("rollback.done", name=player.name, command=command))
    planned = await calls.plan_for(call, pb.PreviewRollbackRequest(**order))
    start = local_time.written(call.config, planned.order.since_ms)
    if planned.correction.is_empty:
        return call.translator.reply(Phrase("rollback.nothing", name=player.name, since=start))
    words: list[str | Names] = [Names.as_typed(quoted(player.name)), Names.as_typed(since)]
    for keyword, names in (("leave", leave), ("take", take)):
        if names:
            words += [keyword, Names.as_typed(",".join(names))]
    command = call.hint("rollback", *words, *(["grants"] if with_grants else []), "confirm")
    named = await accounts.messages(call, list(planned.verdicts)[:MOST_IN_CHAT])
    return call.translator.reply(
        Phrase("rollback.preview", name=player.name, since=start),
        *_preview_lines(call, planned, named),
        Phrase("rollback.confirm", command=command),
    )


def _preview_lines(
    call: PlayerCall, planned: Plan, named: Mapping[int, pb.Account]
) -> Iterator[Phrase]:
    correction = planned.correction
    if planned.walk.starts_mid_hour:
        hour = local_time.written(call.config, start_of_hour(planned.order.since_ms))
        yield Phrase("rollback.mid-hour", hour=hour)
    for number, account in named.items():
        is_changed = number in correction.changes
        key = "rollback.account" if is_changed else "rollback.left-whole"
        yield Phrase(key, name=accounts.shown(account))
        if is_changed:
            yield from correction.lines(call, number)
        if number == correction.player:
            yield from correction.progress_lines(call)
    if len(planned.verdicts) > len(named):
        yield Phrase("trace.more")


async def _reverse(call: PlayerCall, number: int, why: str = "") -> Reply:
    await as_operator(call, calls.reverse, pb.ReverseRollbackRequest(id=number, note=why))
    return call.translator.reply(Phrase("rollback.has-reversed", number=str(number)))


def _checked_since(call: PlayerCall, text: str) -> str:
    read_instant(text, call.now_ms, local_time.zone_of(call.config))
    return text


def _names(call: PlayerCall, text: str) -> list[str]:
    return [name for name in text.split(",") if name]


_SINCE = Parsed("since", _checked_since, most_words=5)
_TRANSACTION = word("transaction", "transaction")
_WHY = optional(Text("why"))

TRACE = [
    Form(_trace, common.PLAYER, _SINCE),
    Form(_trace, optional(common.PLAYER), _TRANSACTION, common.NUMBER),
]
ROLLBACK = [
    Form(
        _roll_back,
        common.PLAYER,
        _SINCE,
        optional(word("leave", "épargner"), Parsed("leave", _names, most_words=1)),
        optional(word("take", "inclure"), Parsed("take", _names, most_words=1)),
        optional(word("grants", "récompenses", flag="with_grants")),
        optional(word("confirm", "confirmer", flag="confirmed"), _WHY),
    ),
    Form(_reverse, word("reverse", "annuler"), common.NUMBER, _WHY),
]
