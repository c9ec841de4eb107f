"""Players read their holdings and pay each other through these calls of WalletService."""

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.currencies import currencies_shown
from minecake.ledger.assets import Move
from minecake.runtime.money import payable_asset
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import wallet_pb2 as pb


async def get_holdings(call: PlayerCall, request: pb.GetHoldingsRequest) -> pb.GetHoldingsResponse:
    holdings = await call.ledger.holdings(call.player.holder)
    return pb.GetHoldingsResponse(
        balances=holdings.balances(
            currencies_shown(call.config, holdings.of_kind("currency"), call.now_ms)
        ),
        items=holdings.of_kind("item"),
    )


async def pay(call: PlayerCall, request: pb.PayRequest) -> pb.PayResponse:
    currency = request.currency or "cookies"
    asset = payable_asset(call, currency)
    amount = amounts.parse_exact(request.amount)
    payer = call.player
    payee = await call.players.find(request.payee)
    if payee.holder == payer.holder:
        raise Refused(Reason.REASON_SELF_PAYMENT)

    moves = [Move(payer.holder, asset, -amount), Move(payee.holder, asset, amount)]
    balance = (await call.ledger.post("pay", moves))[payer.holder][asset]

    paid = Cash(amount, currency)
    received = Phrase("wallet.received", amount=paid, name=payer.name)
    await call.tell_or_keep([payee.holder], received, naming=payer)
    sent = Phrase("wallet.paid", amount=paid, name=payee.name, balance=Cash(balance, currency))
    return pb.PayResponse(balance=amounts.exact(balance), reply=call.translator.reply(sent))
