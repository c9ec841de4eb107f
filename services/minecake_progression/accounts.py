"""Players who come from another server, and those who ask to be forgotten."""

from uuid import UUID

import asyncpg

from minecake import players
from minecake.admin.v1 import players_pb2 as pb
from minecake.internal.v1.operators_pb2 import Newcomer, Newcomers
from minecake.ledger.assets import Move
from minecake.modifiers import store as modifier_store
from minecake.modifiers.rules import player_scope
from minecake.refusal import Reason, Refused
from minecake.runtime.clock import to_datetime
from minecake.runtime.database import lock
from minecake.runtime.features import Feature
from minecake.runtime.operators import OperatorCall, operator_route
from minecake.runtime.routes import write_route
from minecake.runtime.work import Work
from minecake.text.phrases import Phrase
from minecake.text.templates import DEFAULT_LOCALE
from minecake_progression.ranks.operating import give_rank
from minecake_progression.sessions.calls import end_session


async def welcome(work: Work, newcomers: Newcomers) -> Newcomers:
    """Returns those who were credited now. Someone who has already played keeps what they have."""
    by_holder = {await _enrol(work, one): one for one in newcomers.players}
    holders, credited = sorted(by_holder), Newcomers()
    await work.tx.execute(
        "SELECT FROM sessions WHERE holder = ANY($1) ORDER BY holder FOR UPDATE", holders
    )
    await work.ledger.lock(holders)
    for player in await players.by_holders(work.tx, holders):
        newcomer = by_holder[player.holder]
        mark = "INSERT INTO imports VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true"
        if not await work.tx.fetchval(mark, player.holder, newcomer.digest):
            continue
        if moves := [Move(player.holder, *held) for held in newcomer.holdings.items()]:
            await work.ledger.post("import", moves, newcomers.note, despite_freeze=True)
        if newcomer.rank > player.rank:
            await give_rank(work, player, work.game.rank(newcomer.rank))
        credited.players.append(newcomer)
    return credited


async def erase(call: OperatorCall, request: pb.ErasePlayerRequest) -> pb.ErasePlayerResponse:
    uuid = (await players.find(call.tx, request.player)).uuid
    await lock(call.tx, f"join {uuid}")
    player = await call.about(str(uuid))
    await end_session(call, player, Phrase("session.erased"))
    await call.ledger.lock([player.holder])
    if held := await call.ledger.holdings(player.holder):
        moves = [Move(player.holder, asset, -amount) for asset, amount in held.items()]
        await call.ledger.post("erase", moves, despite_freeze=True)
    await call.ledger.forget(str(uuid))
    await modifier_store.remove_all(call.tx, player_scope(player.holder))
    await call.tx.execute("UPDATE events SET player_name = '?' WHERE player_name = $1", player.name)
    try:
        await call.tx.execute("DELETE FROM players WHERE holder = $1", player.holder)
    except asyncpg.ForeignKeyViolationError as error:
        table = error.as_dict()["table_name"].replace("_", " ")
        raise Refused(Reason.REASON_NOT_POSSIBLE, "operator.not-erasable", what=table) from None
    return pb.ErasePlayerResponse()


async def _enrol(work: Work, newcomer: Newcomer) -> int:
    """Unlike a join, this takes no name from whoever has it now."""
    holder = await work.ledger.holder("player", newcomer.uuid)
    await work.tx.execute(
        """
        WITH added AS (
            INSERT INTO players
                (holder, uuid, name, name_key, locale, first_joined_at, last_joined_at)
            VALUES ($1, $2, $3, $4, $5, $6, $6) ON CONFLICT DO NOTHING RETURNING name_key, holder
        )
        INSERT INTO player_names SELECT * FROM added ON CONFLICT DO NOTHING
        """,
        holder,
        UUID(newcomer.uuid),
        newcomer.name,
        players.name_key(newcomer.name),
        DEFAULT_LOCALE,
        to_datetime(work.now_ms),
    )
    return holder


FEATURE = Feature(
    routes=[
        write_route(Newcomers, welcome),
        operator_route(pb.ErasePlayerRequest, erase, reads_holdings=True),
    ]
)
