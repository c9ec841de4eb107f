"""A player's own transactions: WalletService.GetHistory and /history."""

from minecake import amounts
from minecake.ledger.errors import quantity
from minecake.ledger.history import Line, read
from minecake.refusal import too_large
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
    lines, has_more = await _read(call, request.page or 1)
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
    page = amounts.parse_count(" ".join(words) or "1")
    lines, has_more = await _read(call, page)
    if not lines:
        return call.voice.reply(Phrase("history.empty"))
    more = [Phrase("history.more", command=call.line("history", str(page + 1)))] * has_more
    told = [_phrase(call, line) for line in lines]
    return call.voice.reply(Phrase("history.title", page=page), *told, *more)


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


async def _read(call: PlayerCall, page: int) -> tuple[list[Line], bool]:
    """One page, and whether there is another."""
    if page > MAX_PAGES:
        raise too_large(f"the history has at most {MAX_PAGES} pages")
    skip = (page - 1) * PAGE
    lines = await read(call.tx, call.player.holder, PAGE + 1, skip=skip, counters=False)
    return lines[:PAGE], len(lines) > PAGE


FEATURE = Feature(
    routes=[player_route(pb.GetHistoryRequest, get_history)],
    commands=[Command("history", history)],
)
