"""/balance and /pay."""

from minecake import amounts, players
from minecake.game.lookup import find_key
from minecake.game.systems import currencies_in_use
from minecake.ledger import assets
from minecake.runtime.commands import MAX_SUGGESTIONS, Words, bad_usage
from minecake.runtime.work import PlayerCall
from minecake.text.phrases import Cash, Phrase
from minecake.v1.reply_pb2 import Reply
from minecake.v1.wallet_pb2 import PayRequest
from minecake_economy.wallet import calls


async def balance(call: PlayerCall, words: Words) -> Reply:
    if words:
        raise bad_usage(call, "balance")
    holdings = await call.ledger.holdings(call.player.holder)
    return call.voice.reply(
        *(
            Phrase("wallet.balance", name=c.name, amount=Cash(holdings[assets.currency(key)], key))
            for key, c in currencies_in_use(call.config).items()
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
        return await players.online_names(call.tx, words[0], MAX_SUGGESTIONS)
    return payable(call) if len(words) > 2 else []


def payable(call: PlayerCall) -> list[str]:
    return [key for key, currency in currencies_in_use(call.config).items() if currency.payable]


def take_currency(call: PlayerCall, words: Words) -> tuple[Words, str]:
    """Splits a currency off the end of an amount, which may hold spaces: 1 500, 2 M."""
    if len(words) > 1:
        known = find_key(words[-1], {key: c.name for key, c in call.game.currencies.items()})
        if known or (words[-1].isalpha() and len(words[-1]) > 2):
            return words[:-1], known or words[-1]
    return words, ""
