"""`minecake admin` has a command for every call of the operators' API."""

import typer

from minecake_tools.cli.admin import (
    access,
    auction,
    books,
    boosts,
    calendar,
    enchants,
    engagement,
    gangs,
    grants,
    integrations,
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
    engagement,
    live,
    systems,
    grants,
    enchants,
    auction,
    social,
    calendar,
    integrations,
):
    app.add_typer(_module.app)
app.add_typer(worlds.app, name="world")
app.add_typer(live.events, name="event")
app.add_typer(boosts.app, name="boost")
app.add_typer(calendar.calendar, name="calendar")
app.add_typer(grants.orders, name="order")
app.add_typer(integrations.webhooks, name="webhook")
app.add_typer(integrations.commands, name="command")
app.add_typer(gangs.app, name="gang")
app.add_typer(social.koth, name="koth")
app.add_typer(access.operators, name="operator")
app.add_typer(access.keys, name="key")
