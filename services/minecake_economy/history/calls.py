"""WalletService.GetHistory and /history list a player's own transactions."""

from minecake.base import amounts
from minecake.catalogue.currencies import currencies_in_use
from minecake.catalogue.lookup import find_key
from minecake.runtime.commands import Words
from minecake.runtime.statements import statement
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import wallet_pb2 as pb
from minecake.v1.reply_pb2 import Reply


async def get_history(call: PlayerCall, request: pb.GetHistoryRequest) -> pb.GetHistoryResponse:
    found = await statement(call, call.player.holder, request.page or 1, request.currency)
    return pb.GetHistoryResponse(lines=found.messages(), has_more=found.has_more)


async def history(call: PlayerCall, words: Words) -> Reply:
    names = {key: currency.name for key, currency in call.game.currencies.items()}
    currency = (find_key(words[0], names) or words[0]) if words and words[0].isalpha() else ""
    rest = words[1:] if currency else words
    page = amounts.parse_count(" ".join(rest) or "1")
    found = await statement(call, call.player.holder, page, currency)
    return found.reply(call, call.line("history", *currency.split()))


async def complete(call: PlayerCall, words: Words) -> list[str]:
    return list(currencies_in_use(call.config)) if len(words) == 1 else []
