"""These calls import players from another server, and erase a player."""

from uuid import UUID

import asyncpg

from minecake.admin.v1 import players_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.config.texts import DEFAULT_LOCALE
from minecake.infra.database import lock
from minecake.internal.v1.operators_pb2 import Newcomer, Newcomers
from minecake.ledger.assets import Move
from minecake.modifiers import store as modifier_store
from minecake.modifiers.rules import player_scope
from minecake.players.store import add_newcomer, remove_player
from minecake.runtime.operator_views import Erasure
from minecake.runtime.operators import OperatorCall
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.ranks.admin import give_rank
from minecake_progression.sessions.calls import end_session


async def import_players(work: UnitOfWork, newcomers: Newcomers) -> Newcomers:
    """Credit the imported players, and return those who were credited by this call.

    Someone who has already played keeps what they have.
    """
    by_holder = {await _enrol(work, one): one for one in newcomers.players}
    holders = sorted(by_holder)
    credited = Newcomers()
    await work.tx.execute(
        "SELECT FROM sessions WHERE holder = ANY($1) ORDER BY holder FOR UPDATE", holders
    )
    await work.ledger.lock(holders)
    for player in await work.players.by_holders(holders):
        newcomer = by_holder[player.holder]
        mark = (
            "INSERT INTO imports (holder, digest) VALUES ($1, $2)"
            " ON CONFLICT DO NOTHING RETURNING true"
        )
        if not await work.tx.fetchval(mark, player.holder, newcomer.digest):
            continue
        if moves := [Move(player.holder, *held) for held in newcomer.holdings.items()]:
            await work.ledger.post("import", moves, newcomers.note, despite_freeze=True)
        if newcomer.rank > player.rank:
            await give_rank(work, player, work.game.rank(newcomer.rank))
        credited.players.append(newcomer)
    return credited


async def erase(call: OperatorCall, request: pb.ErasePlayerRequest) -> pb.ErasePlayerResponse:
    uuid = (await call.players.find(request.player)).uuid
    await lock(call.tx, f"join {uuid}")
    player = await call.about(str(uuid))
    await end_session(call, player, Phrase("session.erased"))
    await call.ledger.lock([player.holder])
    if held := await call.ledger.holdings(player.holder):
        moves = [Move(player.holder, asset, -amount) for asset, amount in held.items()]
        await call.ledger.post("erase", moves, despite_freeze=True)
    await call.ledger.forget(str(uuid))
    await modifier_store.remove_all(call.tx, player_scope(player.holder))
    for erasure in call.config.registry.all(Erasure):
        await erasure.forget(call, player)
    try:
        await remove_player(call.tx, player.holder)
    except asyncpg.ForeignKeyViolationError as error:
        table = error.as_dict()["table_name"].replace("_", " ")
        raise Refused(Reason.REASON_NOT_POSSIBLE, "operator.not-erasable", what=table) from None
    return pb.ErasePlayerResponse()


async def _enrol(work: UnitOfWork, newcomer: Newcomer) -> int:
    holder = await work.ledger.holder("player", newcomer.uuid)
    uuid = UUID(newcomer.uuid)
    await add_newcomer(work.tx, holder, uuid, newcomer.name, DEFAULT_LOCALE, work.now_ms)
    return holder
