"""Show the calendar, and plan events, boosts, airdrops and announcements."""

from typing import Annotated

import typer

from minecake.admin.v1 import calendar_pb2 as pb
from minecake_tools.cli.admin_calls import Admin, command, table
from minecake_tools.errors import ToolError

At = Annotated[
    str, typer.Option(help='In the game\'s time zone: "2027-01-02 18:00", "saturday 18h", "in 2h".')
]
Every = Annotated[str, typer.Option(help='Repeat: day, week, month, "saturday, sunday", 30min.')]
Until = Annotated[str, typer.Option(help="The last day on which it repeats.")]

app = typer.Typer()
calendar = typer.Typer(help="Show the calendar, and cancel what is planned.", no_args_is_help=True)


def plan(admin: Admin, kind: str, at: str, every: str, until: str, **fields: str) -> None:
    def describe(planned: pb.PlanEntryResponse) -> str:
        entry = planned.entry
        when = f"{entry.next_local} ({planned.time_zone}), {entry.recurrence['en']}"
        return f"Entry {entry.id} is planned for {when}. {entry.texts['en']}"

    request = pb.PlanEntryRequest(kind=kind, at=at, every=every, until=until, **fields)
    admin.run(request, describe)


@command(app, changes=True)
def announce(
    admin: Admin,
    text: str,
    english: Annotated[str, typer.Option(help="For English players, if it differs.")] = "",
    at: At = "",
    every: Every = "",
    until: Until = "",
) -> None:
    """Write a line in everyone's chat, now or later."""
    plan(admin, "announcement", at, every, until, text=text, english_text=english)


@command(calendar)
def show(admin: Admin, days: Annotated[int, typer.Option(min=1, max=62)] = 7) -> None:
    """List what is planned, then what is coming, with the seasons and KOTH."""

    def describe(found: pb.GetCalendarResponse) -> None:
        print(f"Times are in {found.time_zone}.\n")
        table("entry, next, repeats, last, what", map(_row, found.entries))
        print()
        times: dict[tuple[str, str], list[str]] = {}
        for one in found.occurrences:
            day, clock = one.start_local.split()
            what = one.texts["en"] + (f", until {one.end_local}" if one.kind == "season" else "")
            times.setdefault((day, what), []).append(clock)
        table("day, at, what", ((day, _in_short(at), what) for (day, what), at in times.items()))

    admin.run(pb.GetCalendarRequest(days=days), describe)


@command(calendar, changes=True)
def cancel(admin: Admin, entry: Annotated[str, typer.Argument(help="Its number.")]) -> None:
    """Cancel an entry. What it has already started runs on."""
    if not (entry.isdecimal() and len(entry) < 19):
        raise ToolError(f"“{entry}” is not a number. Remove a named entry from calendar.yml.")
    admin.run(pb.CancelEntryRequest(id=int(entry)), lambda _: f"Cancelled entry {entry}.")


def _row(entry: pb.CalendarEntry) -> tuple[object, ...]:
    last = f"{entry.last_local} {entry.last_outcome}".strip()
    return (
        entry.id or entry.key,
        entry.next_local or "never",
        entry.recurrence["en"],
        last,
        entry.texts["en"],
    )


def _in_short(clocks: list[str]) -> str:
    return " ".join(clocks) if len(clocks) <= 6 else f"{len(clocks)} times from {clocks[0]}"
