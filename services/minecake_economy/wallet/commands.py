"""/balance and /pay."""

from minecake import amounts, players
from minecake.game.lookup import find_key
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
            for key, c in call.game.currencies.items()
        )
    )


async def pay(call: PlayerCall, words: Words) -> Reply:
    if len(words) < 2:
        raise bad_usage(call, "pay")
    payee, *amount = words  # an amount may hold spaces: 1 500, 2 M
    currency = ""
    if len(amount) > 1:
        known = find_key(amount[-1], {key: c.name for key, c in call.game.currencies.items()})
        if known or (amount[-1].isalpha() and len(amount[-1]) > 2):
            typed = amount.pop()
            currency = known or typed
    exact = amounts.exact(amounts.parse_money(" ".join(amount)))
    return (await calls.pay(call, PayRequest(payee=payee, amount=exact, currency=currency))).reply


async def complete_pay(call: PlayerCall, words: Words) -> list[str]:
    if len(words) == 1:
        return await players.online_names(call.tx, words[0], MAX_SUGGESTIONS)
    payable = [key for key, currency in call.game.currencies.items() if currency.payable]
    return payable if len(words) > 2 else []
