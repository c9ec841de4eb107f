"""`minecake admin`: every call of the operators' API."""

import typer

from minecake_tools.cli.admin import access, books, endgame, live, players, social, worlds

app = typer.Typer(help="Look after players, worlds and the economy.", no_args_is_help=True)
for _group in (players.app, books.app, live.app, endgame.app, social.app):
    app.add_typer(_group)
app.add_typer(worlds.app, name="world")
app.add_typer(live.events, name="event")
app.add_typer(endgame.boosts, name="boost")
app.add_typer(social.gangs, name="gang")
app.add_typer(social.koth, name="koth")
app.add_typer(access.operators, name="operator")
app.add_typer(access.keys, name="key")
