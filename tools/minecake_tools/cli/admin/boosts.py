"""Start and stop the whole server's boosts."""

from typing import Annotated

import typer

from minecake.admin.v1 import endgame_pb2 as pb
from minecake_tools.cli.admin_calls import Admin, command, instant

Gain = Annotated[str, typer.Argument(help="A type of boosts.yml, such as tokens.")]

app = typer.Typer(help="Start and stop the whole server's boosts.", no_args_is_help=True)


@command(app, changes=True)
def start(admin: Admin, gain: Gain, multiplier: str = "2", minutes: str = "30") -> None:
    """Multiply one gain for everyone."""
    request = pb.StartBoostRequest(gain=gain, multiplier=multiplier, minutes=minutes)
    admin.run(request, lambda started: f"It runs until {instant(started.end_ms)}.")


@command(app, changes=True)
def stop(admin: Admin, gain: Gain) -> None:
    """End the server's boost of one gain."""
    admin.run(pb.StopBoostRequest(gain=gain), lambda _: "Stopped.")
