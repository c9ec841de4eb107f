"""WalletService."""

from minecake import amounts, players
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.refusal import Reason, Refused
from minecake.runtime.work import PlayerCall
from minecake.text.phrases import Cash, Phrase
from minecake.v1 import wallet_pb2 as pb


async def get_holdings(call: PlayerCall, request: pb.GetHoldingsRequest) -> pb.GetHoldingsResponse:
    holdings = await call.ledger.holdings(call.player.holder)
    return pb.GetHoldingsResponse(
        balances=holdings.balances(call.game.currencies), items=holdings.of_kind("item")
    )


async def pay(call: PlayerCall, request: pb.PayRequest) -> pb.PayResponse:
    currency = request.currency or "cookies"
    if currency not in call.game.currencies:
        raise Refused(Reason.REASON_UNKNOWN_CURRENCY, currency=currency)
    if not call.game.currencies[currency].payable:
        raise Refused(Reason.REASON_NOT_PAYABLE, currency=call.game.currencies[currency].name)
    amount = amounts.parse_exact(request.amount)
    payer, payee = call.player, await players.find(call.tx, request.payee)
    if payee.holder == payer.holder:
        raise Refused(Reason.REASON_SELF_PAYMENT)

    asset = assets.currency(currency)
    moves = [Move(payer.holder, asset, -amount), Move(payee.holder, asset, amount)]
    balance = (await call.ledger.post("pay", moves))[payer.holder][asset]

    paid = Cash(amount, currency)
    received = Phrase("wallet.received", amount=paid, name=payer.name)
    call.notify(payee, call.voice_of(payee).reply(received))
    sent = Phrase("wallet.paid", amount=paid, name=payee.name, balance=Cash(balance, currency))
    return pb.PayResponse(balance=amounts.exact(balance), reply=call.voice.reply(sent))
