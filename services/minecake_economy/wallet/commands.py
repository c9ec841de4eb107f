"""The /balance command shows a player's currencies, and /pay sends some to another player."""

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase
from minecake.catalogue.currencies import currencies_shown
from minecake.ledger import assets
from minecake.runtime.commands import MAX_SUGGESTIONS, Words, bad_usage
from minecake.runtime.money import payable, take_currency
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake.v1.wallet_pb2 import PayRequest
from minecake_economy.wallet import calls


async def balance(call: PlayerCall, words: Words) -> Reply:
    if words:
        raise bad_usage(call, "balance")
    holdings = await call.ledger.holdings(call.player.holder)
    return call.translator.reply(
        *(
            Phrase("wallet.balance", name=c.name, amount=Cash(holdings[assets.currency(key)], key))
            for key, c in currencies_shown(
                call.config, holdings.of_kind("currency"), call.now_ms
            ).items()
        )
    )


async def pay(call: PlayerCall, words: Words) -> Reply:
    if len(words) < 2:
        raise bad_usage(call, "pay")
    amount, currency = take_currency(call, words[1:])
    exact = amounts.exact(amounts.parse_money(" ".join(amount)))
    request = PayRequest(payee=words[0], amount=exact, currency=currency)
    return (await calls.pay(call, request)).reply


async def complete_pay(call: PlayerCall, words: Words) -> list[str]:
    if len(words) == 1:
        return await call.players.online_names(words[0], MAX_SUGGESTIONS)
    return payable(call) if len(words) > 2 else []
