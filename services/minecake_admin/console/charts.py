"""The economy's chart shows money made above the line and spent below it, by source."""

import math
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from minecake.admin.v1.books_pb2 import GetEconomyResponse

WIDTH, HEIGHT = 1000, 300
COLOURS = 8
"""The style sheet has this many series."""


@dataclass(frozen=True)
class Source:
    name: str
    series: int
    made: Decimal
    spent: Decimal


@dataclass(frozen=True)
class Bar:
    source: Source
    period_ms: int
    amount: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Chart:
    sources: list[Source]
    bars: list[Bar]
    lines: list[tuple[float, float]]
    """Each line has its y, and the amount that it stands for."""


def of(economy: GetEconomyResponse) -> Chart:
    sources = _sources(economy)
    made, spent = Counter[int](), Counter[int]()
    for flow in economy.flows:
        made[flow.period_ms] += math.ceil(float(flow.made))
        spent[flow.period_ms] += math.ceil(float(flow.spent))
    highest, lowest = max(made.values(), default=1), max(spent.values(), default=0)
    step = _round_step((highest + lowest) / 5)
    above, below = math.ceil(highest / step), math.ceil(lowest / step)
    scale = HEIGHT / max(above + below, 1) / step
    slot = WIDTH / len(economy.periods_ms)
    zero = above * step * scale

    bars = []
    tops = dict.fromkeys(made, zero)
    bottoms = dict.fromkeys(made, zero)
    for flow in sorted(economy.flows, key=lambda flow: list(sources).index(flow.source)):
        at = flow.period_ms
        source = sources[flow.source]
        x = slot * (sum(start < at for start in economy.periods_ms) + 0.12)
        up, down = float(flow.made) * scale, float(flow.spent) * scale
        tops[at] -= up
        if up:
            bars.append(Bar(source, at, f"+{flow.made}", x, tops[at], slot * 0.76, up))
        if down:
            bars.append(Bar(source, at, f"-{flow.spent}", x, bottoms[at], slot * 0.76, down))
        bottoms[at] += down
    lines = [(zero - n * step * scale, n * step) for n in range(above, -below - 1, -1)]
    return Chart(list(sources.values()), bars, lines)


def _sources(economy: GetEconomyResponse) -> dict[str, Source]:
    """Total each source's flows, and return the largest first."""
    totals = {
        name: (
            sum((Decimal(f.made) for f in economy.flows if f.source == name), Decimal()),
            sum((Decimal(f.spent) for f in economy.flows if f.source == name), Decimal()),
        )
        for name in {flow.source for flow in economy.flows}
    }
    names = sorted(totals, key=lambda name: (-sum(totals[name]), name))
    return {name: Source(name, min(i, COLOURS - 1), *totals[name]) for i, name in enumerate(names)}


def _round_step(at_least: float) -> float:
    power = 10.0 ** math.floor(math.log10(max(at_least, 1)))
    return next(n * power for n in (1, 2, 5, 10) if n * power >= at_least)
