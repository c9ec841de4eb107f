"""Show the game as it stands, and start and stop its events."""

from pathlib import Path
from typing import Annotated

import typer

from minecake.admin.v1 import live_pb2 as pb
from minecake_tools.cli.admin.calendar import At, Every, Until, plan
from minecake_tools.cli.admin.players import show_players
from minecake_tools.cli.admin_calls import Admin, Id, command, instant, number, table, write_file

Coordinate = Annotated[int, typer.Option(min=-(2**30), max=2**30)]

app = typer.Typer()
events = typer.Typer(help="Start and stop events.", no_args_is_help=True)


@command(app)
def overview(admin: Admin) -> None:
    """Show who is online, the jars and the events."""

    def describe(live: pb.GetOverviewResponse) -> None:
        print(f"{sum(live.servers.values())} online, of {live.players} players.\n")
        jars = ((w.key, w.online, number(w.jar_filled), number(w.jar_target)) for w in live.worlds)
        table("world, online, jar, of", jars)
        for event in live.events:
            print(_describe_event(event))
        print()
        show_players(list(live.online))

    admin.run(pb.GetOverviewRequest(), describe)


@command(app, "slice")
def draw_slice(
    admin: Admin,
    world: str,
    file: Annotated[Path, typer.Argument(help="A new PNG file.")],
    x: Coordinate = 0,
    y: Annotated[int | None, typer.Option(min=-(2**30), max=2**30, help="The surface.")] = None,
    z: Coordinate = 0,
    upright: Annotated[bool, typer.Option(help="From the side.")] = False,
) -> None:
    """Draw one plane of a world, with its holes."""
    request = pb.GetSliceRequest(world=world, x=x, y=y, z=z, upright=upright)
    picture = admin.run(request, lambda drawn: f"{drawn.holes} blocks are dug in this plane.")
    write_file(file, picture.png)


@command(events, changes=True)
def start(
    admin: Admin,
    world: Annotated[str, typer.Argument(help="By default, all of them.")] = "",
    multiplier: str = "2",
    minutes: str = "10",
    at: At = "",
    every: Every = "",
    until: Until = "",
) -> None:
    """Multiply the value of what is mined. It waits only for staff's events in its way."""
    fields = {"world": world, "multiplier": multiplier, "minutes": minutes}
    if at or every or until:
        plan(admin, "event", at, every, until, **fields)
    else:
        admin.run(pb.StartEventRequest(**fields), lambda started: _describe_event(started.event))


@command(events, changes=True)
def stop(admin: Admin, event: Id) -> None:
    """End an event, or cancel one that waits: the next move up. `admin overview` lists them."""
    admin.run(pb.StopEventRequest(id=event), lambda _: f"Stopped event {event}.")


def _describe_event(event: pb.LiveEvent) -> str:
    period = f"{instant(event.start_ms)} to {instant(event.end_ms)}"
    what = f"× {event.multiplier} in {event.world or 'all worlds'}"
    whose = "" if event.cause == "operator" else f" ({event.cause})"
    return f"Event {event.id}{whose}: {what}, {period}."
