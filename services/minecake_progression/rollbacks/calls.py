"""These calls preview, make, reverse and list rollbacks."""

from collections.abc import Mapping, Sequence

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, reading
from minecake.base.time_units import start_of_hour
from minecake.infra.database import lock
from minecake.ledger import assets, rollup
from minecake.ledger.book import ROLLBACK
from minecake.runtime import local_time, progress
from minecake.runtime.operator_lists import PAGE
from minecake.runtime.operator_views import in_each_language
from minecake.runtime.operators import OperatorCall, logged_instant
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.rollbacks import accounts, planning, reversing, store
from minecake_progression.rollbacks.corrections import Correction
from minecake_progression.rollbacks.planning import Plan


async def preview(
    work: UnitOfWork, request: pb.PreviewRollbackRequest
) -> pb.PreviewRollbackResponse:
    return pb.PreviewRollbackResponse(plan=await _message(work, await plan_for(work, request)))


async def plan_for(work: UnitOfWork, request: pb.PreviewRollbackRequest) -> Plan:
    with reading("player"):
        player = await work.players.find(request.player)
    planned = await planning.plan(work, await planning.read_order(work, player, request))
    planning.check_choices(planned)
    return planned


async def roll_back(call: OperatorCall, request: pb.RollBackRequest) -> pb.RollBackResponse:
    await _take_turn(call)
    player = await call.about(request.player)
    planned = await planning.locked_plan(call, await planning.read_order(call, player, request))
    planning.check_choices(planned)
    correction = planned.correction
    since_ms = planned.order.since_ms
    since = local_time.written(call.config, since_ms)
    if correction.is_empty:
        raise Refused(Reason.REASON_ALREADY, "rollback.nothing", name=player.name, since=since)

    reached = [(one.progress.kind, one.key, one.before) for one in correction.setbacks]
    number = await store.add(call, since_ms, request.note, reached)
    await store.void(call.tx, number, planned.walk.trail.void)
    await progress.set_aside(call.tx, planned.marks, number)
    await correction.make(call, ROLLBACK, request.note)
    await correction.tell(call, Phrase("rollback.yours", since=since), Phrase("rollback.theirs"))
    await _log_each(
        call, correction, "RollBack", request.note, id=number, since=logged_instant(since_ms)
    )
    return pb.RollBackResponse(id=number, plan=await _message(call, planned))


async def reverse(
    call: OperatorCall, request: pb.ReverseRollbackRequest
) -> pb.ReverseRollbackResponse:
    starts_ms = await _take_turn(call)

    def refused(reason: Reason, why: str, **values: str) -> Refused:
        return Refused(reason, f"rollback.{why}", number=str(request.id), **values)

    if not (rollback := await store.get(call.tx, request.id)):
        raise refused(Reason.REASON_GONE, "unknown")
    if rollback.reversed_ms is not None:
        raise refused(Reason.REASON_ALREADY, "already-reversed")
    if rollback.since_ms < starts_ms:
        raise refused(Reason.REASON_NOT_POSSIBLE, "too-old")
    if (last := await store.last_standing(call.tx, rollback.holder)) != rollback.id:
        raise refused(Reason.REASON_NOT_POSSIBLE, "not-the-last", last=str(last))
    if not (players := await call.players.by_holders([rollback.holder])):
        raise refused(Reason.REASON_NOT_POSSIBLE, "erased")
    await call.about(str(players[0].uuid))
    correction = await reversing.reverse(call, rollback, request.note)
    news = Phrase("rollback.reversed")
    await correction.tell(call, news, news)
    await _log_each(call, correction, "ReverseRollback", request.note, id=rollback.id)
    return pb.ReverseRollbackResponse(
        outcomes=await _outcomes(call, correction, {}), progress=_progress(call, correction)
    )


async def list_rollbacks(
    work: UnitOfWork, request: pb.ListRollbacksRequest
) -> pb.ListRollbacksResponse:
    holder = (await work.players.find(request.player)).holder if request.player else None
    rows = await work.tx.fetch(
        "SELECT id, uuid::text, name, since_ms, at_ms AS time_ms, operator, note, reversed_ms"
        " FROM rollbacks LEFT JOIN players USING (holder)"
        " WHERE id < $1 AND holder = coalesce($2, holder) ORDER BY id DESC LIMIT $3",
        request.before or 2**63 - 1,
        holder,
        PAGE + 1,
    )
    rollbacks = [pb.Rollback(**row) for row in rows[:PAGE]]
    return pb.ListRollbacksResponse(rollbacks=rollbacks, has_more=len(rows) > PAGE)


async def _take_turn(work: UnitOfWork) -> int:
    """Wait for other rollbacks, hold the roll-up back, and return where the detail starts."""
    await lock(work.tx, "rollbacks")
    return await rollup.hold_detail(work.tx)


async def _log_each(
    call: OperatorCall, correction: Correction, action: str, note: str, **details: object
) -> None:
    """Log the call for each other player that it changed, and leave its own entry to the player."""
    others = [one.holder for one in await call.players.by_holders(list(correction.changes)[1:])]
    for holder in (*others, correction.player):
        call.holder = holder
        call.details = details | {"amounts": assets.listed(correction.changes[holder].items())}
        if holder != correction.player:
            await call.log(f"ReachedBy{action}", note)


async def _message(work: UnitOfWork, planned: Plan) -> pb.RollbackPlan:
    since_ms = planned.order.since_ms
    return pb.RollbackPlan(
        since_ms=since_ms,
        mining_since_ms=start_of_hour(since_ms) if planned.walk.starts_mid_hour else 0,
        outcomes=await _outcomes(work, planned.correction, planned.verdicts),
        progress=_progress(work, planned.correction),
        kept_grants=assets.by_key(planned.walk.trail.kept_grants.items()),
        is_empty=planned.correction.is_empty,
    )


async def _outcomes(
    work: UnitOfWork, correction: Correction, verdicts: Mapping[int, Sequence[str]]
) -> list[pb.AccountOutcome]:
    named = await accounts.messages(work, [*verdicts, *correction.changes])
    return [
        pb.AccountOutcome(
            account=account,
            changes=assets.by_key(correction.changes.get(number, {}).items()),
            debts=assets.by_key(correction.debts.get(number, {}).items()),
            verdicts=verdicts.get(number, ()),
        )
        for number, account in named.items()
    ]


def _progress(work: UnitOfWork, correction: Correction) -> list[pb.ProgressChange]:
    return [
        pb.ProgressChange(
            kind=setback.progress.kind,
            key=setback.key,
            names=in_each_language(work.config, words["name"]),
            before=in_each_language(work.config, words["before"]),
            after=in_each_language(work.config, words["after"]),
        )
        for setback, words in correction.visible(work.config)
    ]
