"""Moderate the auction house."""

import typer

from minecake.admin.v1 import endgame_pb2 as pb
from minecake_tools.cli.admin_calls import Admin, Id, command

app = typer.Typer()


@command(app, changes=True)
def remove_listing(admin: Admin, listing: Id) -> None:
    """Give a lot of the auction house back to its seller."""
    admin.run(pb.RemoveListingRequest(id=listing), lambda _: f"Removed listing {listing}.")
