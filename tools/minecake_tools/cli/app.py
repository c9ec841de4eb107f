"""Every command, by its name."""

import typer

from minecake_tools.cli import admin, balance, config, play, proof, stack

app = typer.Typer(
    help="MineCake's backend: run it, play it, look after it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(stack.up)
app.command()(play.play)
app.command()(admin.audit)
app.command()(balance.balance)
app.command()(proof.bench)
app.command()(proof.drill)
app.command()(stack.env)
app.command()(stack.serve)

_admin = typer.Typer(help="Look at and change players' accounts.", no_args_is_help=True)
# So that a negative amount is refused as an amount, not taken for an option.
_admin.command(context_settings={"ignore_unknown_options": True})(admin.give)
_admin.command()(admin.show)
_admin.command()(admin.replay)
_admin.command()(admin.discard)
app.add_typer(_admin, name="admin")

_config = typer.Typer(help="Check and apply the game's configuration.", no_args_is_help=True)
_config.command()(config.check)
_config.command()(config.apply)
app.add_typer(_config, name="config")
