"""A grant is a gift from a vote site or a shop. Their own reference makes it happen once."""

import re

from minecake.admin.v1 import endgame_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantity
from minecake.players import erasures
from minecake.runtime.adjusting import read_amount
from minecake.runtime.operators import OperatorCall


async def grant(call: OperatorCall, request: pb.GrantRequest) -> pb.GrantResponse:
    key = request.source, request.reference
    for field, text in zip(("source", "reference"), key, strict=True):
        if not re.fullmatch("[!-~]{1,128}", text):
            raise Refused(Reason.REASON_MALFORMED, "operator.bad-reference").about(field)
    if await erasures.among(call.tx, [erasures.of_grant(*key)]):
        call.is_repeat = True
        return pb.GrantResponse(is_repeat=True)
    player = await call.about(request.player)
    gift = Move(player.holder, *read_amount(call, request.asset, request.amount))
    new = (
        "INSERT INTO grants (source, reference, holder, asset, amount) VALUES ($1, $2, $3, $4, $5)"
        " ON CONFLICT DO NOTHING RETURNING true"
    )
    if not await call.tx.fetchval(new, *key, *gift):
        first = "SELECT holder, asset, amount FROM grants WHERE (source, reference) = ($1, $2)"
        if tuple(await call.tx.fetchrow(first, *key) or ()) != gift:
            raise Refused(Reason.REASON_ID_REUSED, id=request.reference).about("reference")
        call.is_repeat = True
        return pb.GrantResponse(is_repeat=True)
    await call.ledger.post("grant", [gift], request.source, despite_freeze=True)
    news = Phrase("wallet.given", gift=quantity(call.game, gift.asset, gift.amount))
    call.notify(player, call.translator_for(player).reply(news))
    call.details |= {"source": request.source, "reference": request.reference}
    return pb.GrantResponse()
