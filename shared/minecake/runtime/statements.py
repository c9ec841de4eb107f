"""A statement is one page of an account's history, as a player gets it."""

from dataclasses import dataclass

from minecake.base.phrases import Phrase, duration
from minecake.base.refusal import Reason, Refused, too_large
from minecake.base.values import Names
from minecake.ledger import assets, history
from minecake.ledger.errors import quantity
from minecake.ledger.history import Line
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.translator import Translator, plain
from minecake.v1.reply_pb2 import Reply
from minecake.v1.wallet_pb2 import HistoryLine

PAGE = 10
MAX_PAGES = 1000


@dataclass(frozen=True)
class Statement:
    page: int
    lines: list[Line]
    has_more: bool

    def messages(self) -> list[HistoryLine]:
        return [
            HistoryLine(
                kind=line.kind,
                time_ms=line.at_ms,
                currencies=line.changes.balances(line.changes.of_kind("currency")),
                items={**line.changes.of_kind("item"), **line.changes.of_kind("unique")},
                other=line.other,
            )
            for line in self.lines
        ]

    def reply(self, call: PlayerCall, next_page: Names, texts: str = "history") -> Reply:
        """Write the page for chat. `texts` is the group that has its `title` and its `empty`."""
        if not self.lines:
            return call.translator.reply(Phrase(f"{texts}.empty"))
        lines = [_phrase(call, line) for line in self.lines]
        if self.has_more:
            lines.append(Phrase("history.more", command=next_page))
        return call.translator.reply(Phrase(f"{texts}.title", page=self.page), *lines)


async def statement(call: PlayerCall, holder: int, page: int, currency: str = "") -> Statement:
    if page > MAX_PAGES:
        raise too_large(f"the history has at most {MAX_PAGES} pages")
    if currency and currency not in call.game.currencies:
        raise Refused(Reason.REASON_UNKNOWN_CURRENCY, currency=currency)
    skip = (page - 1) * PAGE
    only = assets.currency(currency) if currency else ""
    lines = await history.read(call.tx, holder, PAGE + 1, skip=skip, only=only, counters=False)
    return Statement(page, lines[:PAGE], len(lines) > PAGE)


def name_of_kind(translator: Translator, kind: str) -> str:
    """Name a kind of transaction in plain text, with no other party."""
    if not translator.knows(key := f"history.kind.{kind}"):
        return kind
    return plain(translator.say(key, name="", who="")).replace("()", "").strip()


def _phrase(call: PlayerCall, line: Line) -> Phrase:
    key = f"history.kind.{line.kind}"
    other = call.translator.say("history.erased-player") if line.other_is_erased else line.other
    who = f" ({other})" if other else ""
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
        kind=Phrase(key, name=other, who=who) if call.translator.knows(key) else line.kind,
        changes=changes,
    )
