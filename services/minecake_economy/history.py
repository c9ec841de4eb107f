"""A player's own transactions: WalletService.GetHistory and /history."""

from minecake import amounts
from minecake.game.lookup import find_key
from minecake.game.systems import currencies_in_use
from minecake.ledger import assets
from minecake.ledger.errors import quantity
from minecake.ledger.history import Line, read
from minecake.refusal import Reason, Refused, too_large
from minecake.runtime.commands import Command, Words
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.runtime.work import PlayerCall
from minecake.text.phrases import Phrase, duration
from minecake.v1 import wallet_pb2 as pb
from minecake.v1.reply_pb2 import Reply

PAGE = 10
MAX_PAGES = 1000


async def get_history(call: PlayerCall, request: pb.GetHistoryRequest) -> pb.GetHistoryResponse:
    lines, has_more = await _read(call, request.page or 1, request.currency)
    response = pb.GetHistoryResponse(has_more=has_more)
    for line in lines:
        response.lines.add(
            kind=line.kind,
            time_ms=line.at_ms,
            currencies=line.changes.balances(line.changes.of_kind("currency")),
            items=line.changes.of_kind("item"),
            other=line.other,
        )
    return response


async def history(call: PlayerCall, words: Words) -> Reply:
    names = {key: currency.name for key, currency in call.game.currencies.items()}
    currency = (find_key(words[0], names) or words[0]) if words and words[0].isalpha() else ""
    page = amounts.parse_count(" ".join(words[bool(currency) :]) or "1")
    lines, has_more = await _read(call, page, currency)
    if not lines:
        return call.voice.reply(Phrase("history.empty"))
    following = call.line("history", *currency.split(), str(page + 1))
    more = [Phrase("history.more", command=following)] * has_more
    told = [_phrase(call, line) for line in lines]
    return call.voice.reply(Phrase("history.title", page=page), *told, *more)


async def complete(call: PlayerCall, words: Words) -> list[str]:
    return list(currencies_in_use(call.config)) if len(words) == 1 else []


def _phrase(call: PlayerCall, line: Line) -> Phrase:
    key = f"history.kind.{line.kind}"
    changes = [
        Phrase(
            "history.gained" if amount > 0 else "history.spent",
            what=quantity(call.game, asset, abs(amount)),
        )
        for asset, amount in line.changes.items()
    ]
    return Phrase(
        "history.line",
        age=duration(call.now_ms - line.at_ms),
        kind=Phrase(key, name=line.other) if call.voice.knows(key) else line.kind,
        changes=changes,
    )


async def _read(call: PlayerCall, page: int, currency: str) -> tuple[list[Line], bool]:
    """One page, and whether there is another."""
    if page > MAX_PAGES:
        raise too_large(f"the history has at most {MAX_PAGES} pages")
    if currency and currency not in call.game.currencies:
        raise Refused(Reason.REASON_UNKNOWN_CURRENCY, currency=currency)
    skip, only = (page - 1) * PAGE, currency and assets.currency(currency)
    lines = await read(call.tx, call.player.holder, PAGE + 1, skip=skip, only=only, counters=False)
    return lines[:PAGE], len(lines) > PAGE


FEATURE = Feature(
    routes=[player_route(pb.GetHistoryRequest, get_history)],
    commands=[Command("history", history, complete)],
)
