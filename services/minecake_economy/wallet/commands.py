"""The /balance command shows a player's currencies, and /pay sends some to another player."""

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase
from minecake.catalogue.currencies import currencies_shown
from minecake.ledger import assets, debts
from minecake.ledger.errors import quantities
from minecake.players.reading import Player
from minecake.runtime.money import all_of
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, Pattern, either, in_order, optional
from minecake.runtime.reader.slots import word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake.v1.wallet_pb2 import PayRequest
from minecake_economy.wallet import calls


async def _balance(call: PlayerCall) -> Reply:
    holdings = await call.ledger.holdings(call.player.holder)
    shown = currencies_shown(call.config, holdings.of_kind("currency"), call.now_ms)
    lines = [
        Phrase("wallet.balance", name=one.name, amount=Cash(holdings[assets.currency(key)], key))
        for key, one in shown.items()
    ]
    if owed := await debts.of(call.tx, call.player.holder):
        lines.append(Phrase("debt.owed", what=quantities(call.game, owed)))
    return call.translator.reply(*lines)


async def pay(
    call: PlayerCall,
    player: Player,
    amount: int = 0,
    currency: str = "cookies",
    everything: bool = False,
) -> Reply:
    if everything:
        amount = await all_of(call, call.player.holder, currency)
    request = PayRequest(payee=str(player.uuid), amount=amounts.exact(amount), currency=currency)
    return (await calls.pay(call, request)).reply


def payment(*currency: Pattern) -> Pattern:
    """Return the ways to say who gets how much. `currency` follows the amount."""
    payee = common.PLAYER_UNLIKE_A_NUMBER
    to = optional(word("to", "à"))
    return either(
        in_order(common.PLAYER, common.AMOUNT, *currency),
        in_order(payee, common.ALL, *currency),
        in_order(either(common.AMOUNT, common.ALL), *currency, to, payee),
    )


BALANCE = [Form(_balance)]
PAY = [Form(pay, payment(optional(common.PAYABLE_CURRENCY)))]
