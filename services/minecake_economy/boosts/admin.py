"""Operators start and stop boosts for the whole server, which run beside those of players."""

import itertools
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1 import endgame_pb2 as pb
from minecake.admin.v1.endgame_pb2 import GetEndgameRequest, GetEndgameResponse
from minecake.base.refusal import Reason, Refused, reading
from minecake.catalogue.lookup import entry_by_key, key_named
from minecake.config.systems import is_on
from minecake.infra import inbox
from minecake.internal.v1.inbox_pb2 import BoostDue, Milestone
from minecake.modifiers.rules import SERVER, gain_of, stat_of
from minecake.modifiers.store import of_scopes
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_views import Measure, Readings, ReportPart, factor_message
from minecake.runtime.operators import OperatorCall, operator_route, read_period
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.boosts import calls
from minecake_economy.boosts.rules import BOOST, SERVER_BOOST, STAFF_BOOST
from minecake_economy.boosts.settings import BoostsSettings

_WAIT_MS = 5000


async def start_boost(call: OperatorCall, request: pb.StartBoostRequest) -> pb.StartBoostResponse:
    call.check_on("boosts")
    gain = key_named(call.config[BoostsSettings].types, request.gain)
    multiplier, minutes = read_period(request.multiplier, request.minutes)
    with reading("gain"):
        entry_by_key(call.config[BoostsSettings].types, gain)
        await calls.make_way(call, SERVER, STAFF_BOOST, gain)
    call.details |= {"gain": gain, "multiplier": request.multiplier, "minutes": minutes}
    return pb.StartBoostResponse(end_ms=await _start_staffs(call, gain, multiplier, minutes))


async def start_planned_boosts(work: UnitOfWork, due: Sequence[BoostDue]) -> None:
    """Start the calendar's boosts. One waits for any of staff's that is in its way."""
    await calls.lock_boosts(work, SERVER)
    for boost in due:
        if work.now_ms >= boost.expires_ms or not is_on(work.config, "boosts"):
            continue
        if other := (await calls.running(work, SERVER, [STAFF_BOOST])).get(stat_of(boost.gain)):
            await work.emit(boost, after_ms=min((other.end_ms or 0) - work.now_ms, _WAIT_MS))
        else:
            await _start_staffs(work, boost.gain, Decimal(boost.multiplier), boost.minutes)


async def _start_staffs(work: UnitOfWork, gain: str, multiplier: Decimal, minutes: int) -> int:
    milestone = Milestone(
        kind="server-boost",
        at_ms=work.now_ms,
        player_name="MineCake",
        number=minutes * 60,
        multiplier=str(multiplier),
        gain=gain,
    )
    await inbox.put(work.tx, milestone, work.now_ms)
    return await calls.start(work, SERVER, STAFF_BOOST, gain, multiplier, minutes)


async def stop_boost(call: OperatorCall, request: pb.StopBoostRequest) -> pb.StopBoostResponse:
    gain = key_named(call.config[BoostsSettings].types, request.gain)
    await calls.lock_boosts(call, SERVER)
    sources = [request.source] if request.source else [STAFF_BOOST, SERVER_BOOST]
    each = [await calls.running(call, SERVER, [one]) for one in sources if one.startswith(BOOST)]
    stat = stat_of(gain)
    boost = next((running[stat] for running in each if stat in running), None)
    if boost is None:
        raise Refused(Reason.REASON_GONE, "operator.no-boost", gain=gain).about("gain")
    await calls.end(call, SERVER, boost)
    call.details["gain"] = gain
    return pb.StopBoostResponse()


ROUTES = [
    operator_route(pb.StartBoostRequest, start_boost),
    operator_route(pb.StopBoostRequest, stop_boost),
]


_BOOSTS = Gauge("minecake_boosts", "Boosts that run", ["holder", "gain"])


async def _count_running(work: UnitOfWork) -> Readings:
    rows = await work.tx.fetch(
        "SELECT split_part(scope, ':', 1) AS holder, stat, count(*) FROM modifiers"
        " WHERE end_ms > $1 AND starts_with(source, $2) GROUP BY 1, 2",
        work.now_ms,
        BOOST,
    )
    every = itertools.product(("player", "gang", "server"), work.config[BoostsSettings].types)
    running: Readings = {(holder, gain_of(stat)): count for holder, stat, count in rows}
    return {**dict.fromkeys(every, 0), **running}


async def _report(
    work: UnitOfWork, request: GetEndgameRequest, response: GetEndgameResponse
) -> None:
    for modifier in (await of_scopes(work.tx, [SERVER]))[SERVER]:
        if modifier.source.startswith(BOOST) and modifier.is_active(work.now_ms):
            response.boosts.append(factor_message(modifier))


async def _card_values(work: UnitOfWork) -> dict[str, object]:
    return {"gains": list(work.config[BoostsSettings].types)}


_CARD = Card(
    "systems",
    Path(__file__).with_name("card.html"),
    [
        Action("start", pb.StartBoostRequest, ["gain", "multiplier", "minutes"], "boost-started"),
        Action("stop", pb.StopBoostRequest, ["gain", "source"], "boost-stopped"),
    ],
    _card_values,
    row=1,
)

VIEWS = [_CARD, Measure(_BOOSTS, _count_running), ReportPart(GetEndgameRequest, _report)]
