"""The tables show one report, or two side by side."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import astuple

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from minecake_tools.balance import wording
from minecake_tools.balance.report import Report
from minecake_tools.balance.wording import NEVER, hours, number, seconds

Rows = Mapping[str, Sequence[str]]
"""Each row is a label followed by figures, under a key that two reports share."""

_LETTERS = "AB"


def pages(reports: Sequence[Report]) -> Iterator[RenderableType]:
    is_alone = len(reports) == 1
    for letter, report in zip(_LETTERS, reports, strict=False):
        yield Text(report.title if is_alone else f"{letter}: {report.title}", "bold")
    yield _table(
        "Effort, in blocks and with no double",
        ["Craft", "One by one", "True mean", "Median", "Unlucky 90 %"],
        reports,
        _effort,
        compared=(1, 3),
    )
    yield _table(
        "Time to each rank, mining non-stop",
        ["Rank", "This rank", "In all", "Median", "Unlucky 90 %", "Longest for"],
        reports,
        _ranks,
        compared=(0, 1, 3),
    )
    yield _table(
        "An hour in each world",
        ["World and rank", "Cookies", "Feedback every", "Waits over 2 min"],
        reports,
        _worlds,
        compared=(0, 1),
    )
    yield _table(
        "An hour at the top rank",
        ["Gain", "No perk", "Every enchant", "Best perks"],
        reports,
        _income,
        compared=(0, 2),
    )
    yield _table(
        "The best hour that can be kept up for ever, with its boosts paid for",
        ["Gain", "No perk", "Best perks", _together(reports)],
        reports,
        _sustained,
        compared=(0, 2),
    )
    yield _table(
        "Time to finish each catalogue, at the top rank",
        ["Catalogue", "Mean", "Longest for"],
        reports,
        _catalogues,
        compared=(0,),
    )
    if any(any(report.rewards.values()) for report in reports):
        yield _table(
            "Rewards, for a player who misses none",
            ["Rank and gift", "Once", "Each day", "More for the first place, each day"],
            reports,
            _rewards,
            compared=(0, 1),
        )
    for letter, report in zip(_LETTERS, reports, strict=False):
        mark = "" if is_alone else f"{letter}: "
        yield from (Text(f"⚠ {mark}{warning.message}", "yellow") for warning in report.warnings)
        if not report.warnings:
            yield Text(f"✔ {mark}No warning.", "green")


def _table(
    title: str,
    headings: Sequence[str],
    reports: Sequence[Report],
    rows_of: Callable[[Report], Rows],
    compared: Sequence[int],
) -> Table:
    """Build a table. With two reports, keep only the `compared` figures, to fit a terminal."""
    table = Table(title=f"\n{title}", title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
    figures = compared if len(reports) > 1 else range(len(headings) - 1)
    letters = [f"\n{letter}" for letter in _LETTERS] if len(reports) > 1 else [""]
    table.add_column(headings[0])
    for figure in figures:
        for letter, style in zip(letters, ("", "cyan"), strict=False):
            table.add_column(headings[1 + figure] + letter, justify="right", style=style)
    each = [rows_of(report) for report in reports]
    labels = {key: row[0] for rows in each for key, row in rows.items()}
    for key, label in labels.items():
        cells = [rows[key][1 + n] if key in rows else "" for n in figures for rows in each]
        table.add_row(*map(Text, (label, *cells)))
    return table


def _effort(report: Report) -> Rows:
    rows = {}
    for item_id, effort in report.effort.items():
        world = report.game.items[item_id].world
        if world and not report.game.worlds[world].entry.active:
            continue
        if effort:
            blocks = effort.one_by_one, effort.expected, effort.median, effort.p90
            rows[item_id] = [item_id, *map(number, blocks)]
        else:
            rows[item_id] = [item_id, NEVER, NEVER, NEVER, NEVER]
    return rows


def _ranks(report: Report) -> Rows:
    rows = {rank.key: [rank.name.fr, *[NEVER] * 4, ""] for rank in report.game.ranks[1:]}
    for step in report.ranks:
        times = step.hours, step.total_hours, step.total_hours_median, step.total_hours_p90
        rows[step.key][1:] = [*map(hours, times), wording.name(report.game, step.held_back_by)]
    return rows


def _worlds(report: Report) -> Rows:
    names = {rank.key: rank.name.fr for rank in report.game.ranks}
    return {
        f"{world} {rank}": [
            f"{report.game.worlds[world].entry.name.fr}, {names[rank]}",
            number(pace.cookies_per_hour),
            seconds(pace.rhythm_seconds),
            f"{100 * pace.long_wait_share:.0f} %",
        ]
        for world, by_rank in report.worlds.items()
        for rank, pace in by_rank.items()
    }


def _income(report: Report) -> Rows:
    return {
        what: [what, number(income.bare), number(income.enchanted), number(income.best)]
        for what, income in report.income.items()
    }


def _together(reports: Sequence[Report]) -> str:
    sizes = dict.fromkeys(str(report.miners["together"].players) for report in reports)
    return f"Each of {' or '.join(sizes)}"


def _sustained(report: Report) -> Rows:
    return {
        gain: [gain, *("no limit" if math.isinf(n) else number(n) for n in astuple(hour))]
        for gain, hour in report.sustained.items()
    }


def _catalogues(report: Report) -> Rows:
    return {
        key: [key, hours(end.hours), end.held_back_by] for key, end in report.catalogues.items()
    }


def _rewards(report: Report) -> Rows:
    rows = {}
    for rank in report.game.ranks:
        systems = report.rewards[rank.key].values()
        for what in sorted({what for one in systems for what in (*one.once, *one.a_day)}):
            amounts = [
                sum(one.once.get(what, 0) for one in systems),
                sum(one.a_day.get(what, 0) for one in systems if not one.is_for_winners),
                sum(one.a_day.get(what, 0) for one in systems if one.is_for_winners),
            ]
            rows[f"{rank.key} {what}"] = [f"{rank.name.fr}, {what}", *map(number, amounts)]
    return rows
