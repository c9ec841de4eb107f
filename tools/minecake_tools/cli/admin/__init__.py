"""`minecake admin` has a command for every call of the operators' API."""

import typer

from minecake_tools.cli.admin import (
    access,
    auction,
    books,
    boosts,
    enchants,
    grants,
    live,
    players,
    rollbacks,
    sanctions,
    social,
    systems,
    worlds,
)

app = typer.Typer(help="Look after players, worlds and the economy.", no_args_is_help=True)
for _module in (
    players,
    sanctions,
    rollbacks,
    books,
    live,
    systems,
    grants,
    enchants,
    auction,
    social,
):
    app.add_typer(_module.app)
app.add_typer(worlds.app, name="world")
app.add_typer(live.events, name="event")
app.add_typer(boosts.app, name="boost")
app.add_typer(social.gangs, name="gang")
app.add_typer(social.koth, name="koth")
app.add_typer(access.operators, name="operator")
app.add_typer(access.keys, name="key")
