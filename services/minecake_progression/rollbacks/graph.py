"""Lay a trace out as a graph, from left to right.

Each passage is a box between two accounts, or beside one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from minecake.admin.v1 import moderation_pb2 as pb
from minecake_progression.rollbacks.rules import THE_GAME

WIDTH, HEIGHT = 166, 50
MOST_PASSAGES = 60
_COLUMN, _ROW = WIDTH + 30, HEIGHT + 14


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    about: pb.TracedAccount | pb.Passage


@dataclass(frozen=True)
class Arrow:
    path: str
    verdict: str


@dataclass
class Graph:
    accounts: dict[int, Box] = field(default_factory=dict)
    passages: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)

    @property
    def size(self) -> tuple[int, int]:
        boxes = [*self.accounts.values(), *self.passages]
        return max(box.x for box in boxes) + WIDTH + 4, max(box.y for box in boxes) + HEIGHT + 4


class _Layout:
    def __init__(self, trace: pb.TraceResponse) -> None:
        self.graph = Graph()
        self._accounts = {one.account.id: one for one in trace.accounts}
        self._waiting = list(trace.passages[:MOST_PASSAGES])
        self._next_rows: dict[int, int] = {}
        while self._waiting:
            first = self._waiting[0]
            start = first.source or first.target
            self._add_account(start, 1 if self._arriving(start) else 0, self._lowest_row())

    def _add_account(self, account: int, column: int, row: int) -> Box:
        box = self.graph.accounts[account] = self._box(column, row, self._accounts[account])
        for passage in self._take(self._arriving(account)):
            self._join(self._add_passage(passage, column - 1, row), box, passage)
        leaving = self._take([one for one in self._waiting if one.source == account])
        for passage in leaving:
            own = self._add_passage(passage, column + 1, row)
            self._join(box, own, passage)
            if passage.target not in (THE_GAME, account):
                known = self.graph.accounts.get(passage.target)
                target = known or self._add_account(passage.target, column + 2, own.y // _ROW)
                self._join(own, target, passage)
        return box

    def _arriving(self, account: int) -> list[pb.Passage]:
        return [one for one in self._waiting if (one.source, one.target) == (THE_GAME, account)]

    def _take(self, passages: list[pb.Passage]) -> list[pb.Passage]:
        self._waiting = [one for one in self._waiting if one not in passages]
        return passages

    def _add_passage(self, passage: pb.Passage, column: int, row: int) -> Box:
        if passage.source != THE_GAME:  # below all that is further right, which earlier ones led to
            row = max([row, *(low for at, low in self._next_rows.items() if at >= column)])
        self.graph.passages.append(box := self._box(column, row, passage))
        return box

    def _box(self, column: int, row: int, about: pb.TracedAccount | pb.Passage) -> Box:
        row = max(row, self._next_rows.get(column, 0))
        self._next_rows[column] = row + 1
        return Box(column * _COLUMN + 2, row * _ROW + 2, about)

    def _lowest_row(self) -> int:
        return max(self._next_rows.values(), default=0)

    def _join(self, start: Box, end: Box, passage: pb.Passage) -> None:
        if end.x > start.x:
            x1, y1, x2, y2 = start.x + WIDTH, start.y + HEIGHT // 2, end.x, end.y + HEIGHT // 2
            path = f"M{x1} {y1}C{x1 + 24} {y1} {x2 - 24} {y2} {x2} {y2}"
        else:  # it goes back to an earlier account, through the gap under its own row
            x1, y1, x2, y2 = start.x + 24, start.y + HEIGHT, end.x + WIDTH // 2, end.y + HEIGHT
            path = f"M{x1} {y1}v7H{x2}V{y2}" if end.y <= start.y else f"M{x1} {y1}v7H{x2}V{end.y}"
        self.graph.arrows.append(Arrow(path, passage.verdict))


def values(trace: pb.TraceResponse) -> Mapping[str, object]:
    accounts = {one.account.id: one.account for one in trace.accounts}
    return {"graph": _Layout(trace).graph, "accounts": accounts, "box": (WIDTH, HEIGHT)}
