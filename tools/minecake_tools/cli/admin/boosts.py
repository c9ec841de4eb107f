"""Start and stop the whole server's boosts."""

from typing import Annotated

import typer

from minecake.admin.v1 import endgame_pb2 as pb
from minecake_tools.cli.admin.calendar import At, Every, Until, plan
from minecake_tools.cli.admin_calls import Admin, command, instant

Gain = Annotated[str, typer.Argument(help="A type of boosts.yml, such as tokens.")]

app = typer.Typer(help="Start and stop the whole server's boosts.", no_args_is_help=True)


@command(app, changes=True)
def start(
    admin: Admin,
    gain: Gain,
    multiplier: str = "2",
    minutes: str = "30",
    at: At = "",
    every: Every = "",
    until: Until = "",
) -> None:
    """Multiply one gain for everyone, on top of any boost that players started."""
    fields = {"gain": gain, "multiplier": multiplier, "minutes": minutes}
    if at or every or until:
        plan(admin, "boost", at, every, until, **fields)
    else:
        request = pb.StartBoostRequest(**fields)
        admin.run(request, lambda started: f"It runs until {instant(started.end_ms)}.")


@command(app, changes=True)
def stop(
    admin: Admin,
    gain: Gain,
    players: Annotated[bool, typer.Option(help="End the one that players started.")] = False,
) -> None:
    """End staff's boost of one gain or, if there is none, the players' boost for the server."""
    request = pb.StopBoostRequest(gain=gain, source="boost:server" if players else "")
    admin.run(request, lambda _: "Stopped.")
