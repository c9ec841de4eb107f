"""Credit votes and shop orders."""

from typing import Annotated

import typer

from minecake.admin.v1 import endgame_pb2 as pb
from minecake_tools.cli.admin.players import Amount, Asset
from minecake_tools.cli.admin_calls import Admin, PlayerName, command

app = typer.Typer()


@command(app, changes=True)
def grant(
    admin: Admin,
    name: PlayerName,
    asset: Asset,
    amount: Amount,
    source: Annotated[str, typer.Option(help="The vote site or the shop.")],
    reference: Annotated[str, typer.Option(help="Its own id for the vote or the order.")],
) -> None:
    """Credit a vote or an order, once however often it is run."""
    admin.run(
        pb.GrantRequest(
            player=name, asset=asset, amount=amount, source=source, reference=reference
        ),
        lambda done: "It had already been granted." if done.is_repeat else "Granted.",
    )
