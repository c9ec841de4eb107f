"""Operators give and take with these calls, which both work on a frozen account."""

from minecake.admin.v1 import players_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantity
from minecake.runtime.adjusting import give_to, read_amount, take_from
from minecake.runtime.operators import OperatorCall


async def give(call: OperatorCall, request: pb.GiveRequest) -> pb.GiveResponse:
    player = await call.about(request.player)
    asset, amount = read_amount(call, request.asset, request.amount)
    left = await give_to(call, Move(player.holder, asset, amount), request.note)
    news = Phrase("wallet.given", gift=quantity(call.game, asset, amount))
    await call.tell_or_keep([player.holder], news)
    given, balance = (assets.written(asset, n) for n in (amount, left))
    return pb.GiveResponse(
        name=player.name, given=given, balance=balance, asset=assets.split(asset)[1]
    )


async def take(call: OperatorCall, request: pb.TakeRequest) -> pb.TakeResponse:
    player = await call.about(request.player)
    held = await call.ledger.holdings(player.holder)
    asset, amount = read_amount(call, request.asset, request.amount, held)
    left = await take_from(call, player.name, Move(player.holder, asset, amount), request.note)
    news = Phrase("wallet.taken", what=quantity(call.game, asset, amount))
    await call.tell_or_keep([player.holder], news)
    taken, balance = (assets.written(asset, n) for n in (amount, left))
    return pb.TakeResponse(
        name=player.name, taken=taken, balance=balance, asset=assets.split(asset)[1]
    )
