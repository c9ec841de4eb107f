"""Set a player's enchants."""

import typer

from minecake.admin.v1 import endgame_pb2 as pb
from minecake_tools.cli.admin_calls import Admin, PlayerName, command

app = typer.Typer()


@command(app, changes=True)
def set_enchant(admin: Admin, name: PlayerName, enchant: str, level: str) -> None:
    """Set the level of a pickaxe's enchant, at no cost. 0 removes it."""
    request = pb.SetEnchantRequest(player=name, enchant=enchant, level=level)
    admin.run(request, lambda done: f"{done.name} has {enchant} at level {done.level}.")
