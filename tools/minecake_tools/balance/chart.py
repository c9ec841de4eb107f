"""The chart shows the curves of one report, or of two, in an image."""

from collections.abc import Callable, Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from minecake.catalogue.kinds import CRAFTED
from minecake_admin.forecast.pace import LONG_WAIT_SECONDS, Pace
from minecake_tools.balance import wording
from minecake_tools.balance.report import Report

_LINE_STYLES = "solid", "dashed"
_CLIMB_COLOURS = "#9D3EED", "#1B998B"
_WANTED_RHYTHM_SECONDS = 10, 30


def draw(reports: Sequence[Report], path: Path) -> None:
    figure = Figure(figsize=(12, 8), layout="constrained")
    climb, effort, income, rhythm = figure.subplots(2, 2).flat
    for report, line, colour in zip(reports, _LINE_STYLES, _CLIMB_COLOURS, strict=False):
        _climb(climb, report, line, colour)
        _effort(effort, report, line)
        _by_world(income, report, line, lambda pace: pace.cookies_per_hour)
        _by_world(rhythm, report, line, lambda pace: pace.rhythm_seconds)
    rhythm.axhspan(*_WANTED_RHYTHM_SECONDS, color="green", alpha=0.1, label="10 to 30 s")
    rhythm.axhline(LONG_WAIT_SECONDS, color="red", linewidth=1, label="2 min")
    _style_axes(
        climb, "Time to each rank: the mean, and the median to the unlucky 90 %", wording.hours
    )
    _style_axes(effort, "Blocks for each craft: the true mean", wording.number)
    _style_axes(income, "Cookies an hour", wording.number)
    _style_axes(rhythm, "Mean wait for feedback of level 1 or more", wording.seconds)
    figure.savefig(path, dpi=100)


def _climb(axes: Axes, report: Report, line: str, colour: str) -> None:
    steps = report.ranks
    ranks = [_escape(rank.name.fr) for rank in report.game.ranks[1 : 1 + len(steps)]]
    means = [step.total_hours for step in steps]
    axes.plot(ranks, means, marker="o", linestyle=line, color=colour, label=_escape(report.title))
    medians = [step.total_hours_median for step in steps]
    unlucky = [step.total_hours_p90 for step in steps]
    axes.fill_between(ranks, medians, unlucky, color=colour, alpha=0.15)


def _effort(axes: Axes, report: Report, line: str) -> None:
    for key in report.worlds:
        efforts = {kind: report.effort[f"{key}:{kind}"] for kind in CRAFTED}
        points = {str(kind): effort.expected for kind, effort in efforts.items() if effort}
        _curve(axes, report, key, line, points)


def _by_world(axes: Axes, report: Report, line: str, figure: Callable[[Pace], float]) -> None:
    names = {rank.key: _escape(rank.name.fr) for rank in report.game.ranks}
    for key, by_rank in report.worlds.items():
        _curve(axes, report, key, line, {names[r]: figure(pace) for r, pace in by_rank.items()})


def _curve(axes: Axes, report: Report, world: str, line: str, points: dict[str, float]) -> None:
    entry = report.game.worlds[world].entry
    label = _escape(entry.name.fr) if line == _LINE_STYLES[0] else None
    marker = "os^Dv"[list(report.worlds).index(world) % 5]  # the worlds' own colours are close
    x, y = list(points), list(points.values())
    axes.plot(x, y, marker=marker, linestyle=line, color=entry.colour, label=label)


def _style_axes(axes: Axes, title: str, in_words: Callable[[float], str]) -> None:
    axes.set_title(title, loc="left", fontsize=11)
    if axes.dataLim.y1 > 0:
        axes.set_yscale("log")
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: in_words(value)))
    axes.yaxis.set_minor_formatter(NullFormatter())
    axes.tick_params(labelsize=8.5)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    if axes.get_legend_handles_labels()[0]:
        axes.legend(frameon=False, fontsize=9)


def _escape(text: str) -> str:
    """Escape dollar signs, since Matplotlib reads what is between two of them as a formula."""
    return text.replace("$", r"\$")
