"""These calls serve SanctionService."""

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.base.instants import read_length
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, reading
from minecake.infra.database import lock
from minecake.players import sanctions
from minecake.players.reading import Player
from minecake.players.sanctions import Ban
from minecake.runtime.dealings import lock_escrows, recall_escrows
from minecake.runtime.operator_lists import PAGE, rows_before
from minecake.runtime.operators import OperatorCall, logged_instant
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.sessions.calls import ban_notice, end_session, reason_line


async def ban(call: OperatorCall, request: pb.BanPlayerRequest) -> pb.BanPlayerResponse:
    with reading("length"):
        end_ms = call.now_ms + read_length(request.length) if request.length.strip() else None
    player = await _between_joins(call, request.player)
    new = Ban(call.now_ms, end_ms, request.note)
    await sanctions.save_ban(call.tx, player.holder, new)
    await end_session(call, player, ban_notice(call, new))
    await lock_escrows(call, [player.holder])
    await recall_escrows(call, player.holder)
    if end_ms:
        call.details["until"] = logged_instant(end_ms)
    return pb.BanPlayerResponse(ban=message(player, new))


async def unban(call: OperatorCall, request: pb.UnbanPlayerRequest) -> pb.UnbanPlayerResponse:
    player = await _between_joins(call, request.player)
    if not await sanctions.ban_of(call.tx, player.holder, call.now_ms):
        raise Refused(Reason.REASON_NOT_POSSIBLE, "sanction.not-banned", name=player.name)
    await sanctions.lift_ban(call.tx, player.holder)
    return pb.UnbanPlayerResponse(name=player.name)


async def kick(call: OperatorCall, request: pb.KickPlayerRequest) -> pb.KickPlayerResponse:
    player = await _between_joins(call, request.player)
    if not player.session:
        raise Refused(Reason.REASON_NOT_POSSIBLE, "sanction.offline", name=player.name)
    await end_session(call, player, Phrase("sanction.kicked", why=reason_line(request.note)))
    return pb.KickPlayerResponse(name=player.name)


async def list_bans(work: UnitOfWork, request: pb.ListBansRequest) -> pb.ListBansResponse:
    rows = await work.tx.fetch(
        "SELECT uuid::text, name, start_ms, end_ms, reason FROM bans JOIN players USING (holder)"
        f" WHERE {sanctions.ban_is_in_force('$1')}"
        " ORDER BY start_ms DESC, holder LIMIT $2 OFFSET $3",
        work.now_ms,
        PAGE + 1,
        rows_before(request.page),
    )
    bans = [pb.Ban(**row) for row in rows[:PAGE]]
    return pb.ListBansResponse(bans=bans, has_more=len(rows) > PAGE)


async def prune_bans(work: UnitOfWork) -> None:
    await sanctions.prune_bans(work.tx, work.now_ms)


def message(player: Player, ban: Ban) -> pb.Ban:
    return pb.Ban(uuid=str(player.uuid), name=player.name, **vars(ban))


async def _between_joins(call: OperatorCall, typed: str) -> Player:
    """Find the player, and keep them from joining until the call has ended."""
    with reading("player"):
        uuid = (await call.players.find(typed)).uuid
    await lock(call.tx, f"join {uuid}")
    return await call.about(str(uuid))
