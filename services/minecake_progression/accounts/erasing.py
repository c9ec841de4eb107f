"""An erasure ends all that a player has under way, destroys what they hold, and forgets them."""

import asyncpg

from minecake.admin.v1 import players_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, reading
from minecake.infra import subjects
from minecake.infra.database import lock
from minecake.internal.v1.operators_pb2 import SignedRequest
from minecake.ledger import debts
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantities
from minecake.modifiers import store as modifier_store
from minecake.modifiers.rules import player_scope
from minecake.players import erasures
from minecake.players.reading import Player
from minecake.players.store import remove_player
from minecake.runtime.core import Runtime
from minecake.runtime.operator_views import Erasure, in_each_language
from minecake.runtime.operators import OperatorCall, settled
from minecake.runtime.routes import Route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.accounts.importing import IMPORTS_LOCK
from minecake_progression.sessions.calls import end_session


async def preview(runtime: Runtime, signed: SignedRequest) -> bytes:
    with reading("player"):
        player = await settled(runtime, pb.PreviewErasureRequest.FromString(signed.request).player)
    async with runtime.work() as work:
        outcomes = await _outcomes(work, player)
    response = pb.PreviewErasureResponse(uuid=str(player.uuid), name=player.name, outcomes=outcomes)
    return response.SerializeToString()


async def erase(call: OperatorCall, request: pb.ErasePlayerRequest) -> pb.ErasePlayerResponse:
    uuid = str((await call.players.find(request.player)).uuid)
    await lock(call.tx, IMPORTS_LOCK)
    await lock(call.tx, f"join {uuid}")
    player = await call.about(uuid)
    outcomes = await _outcomes(call, player)
    await end_session(call, player, Phrase("session.erased"))
    for erasure in call.config.registry.all(Erasure):
        if erasure.forget:
            await erasure.forget(call, player)
    await _destroy_holdings(call, uuid)
    await call.ledger.forget(uuid)
    await modifier_store.remove_all(call.tx, player_scope(player.holder))
    await erasures.leave(call.tx, [erasures.of_player(uuid)])
    try:
        await remove_player(call.tx, player.holder)
    except asyncpg.ForeignKeyViolationError as error:  # of a feature that provides no Erasure
        table = error.as_dict()["table_name"].replace("_", " ")
        raise Refused(Reason.REASON_NOT_POSSIBLE, "operator.not-erasable", what=table) from None
    return pb.ErasePlayerResponse(outcomes=outcomes)


async def _destroy_holdings(work: UnitOfWork, uuid: str) -> None:
    """Empty a player's own account and their escrows, and forget their debts."""
    accounts = await work.ledger.lock(await work.ledger.accounts_of(uuid))
    holdings = await work.ledger.holdings_of_each(list(accounts))
    moves = [Move(holder, a, -n) for holder, held in holdings.items() for a, n in held.items()]
    if moves:
        await work.ledger.post("erase", moves, despite_freeze=True)
    owed = await debts.of_each(work.tx, accounts)
    await debts.save(work.tx, [Move(holder, a, 0) for holder in owed for a in owed[holder]])


async def _outcomes(work: UnitOfWork, player: Player) -> list[pb.ErasureOutcome]:
    """Say what happens to each thing, without the player's name, since an answer is stored."""
    phrases = [Phrase("erasure.session")] if player.session else []
    holdings = await work.ledger.holdings(player.holder)
    if goods := {a: n for a, n in holdings.items() if not a.startswith("counter/")}:
        phrases.append(Phrase("erasure.holdings", what=quantities(work.game, goods)))
    for erasure in work.config.registry.all(Erasure):
        if erasure.foretell:
            phrases += await erasure.foretell(work, player)
    phrases += [Phrase("erasure.progress"), Phrase("erasure.identity")]
    return [
        pb.ErasureOutcome(
            code=phrase.key.removeprefix("erasure."), texts=in_each_language(work.config, phrase)
        )
        for phrase in phrases
    ]


PREVIEW = Route(SignedRequest, preview, subjects.call(pb.PreviewErasureRequest))
