"""Every command, by its name."""

import typer

from minecake_tools.cli import admin, balance, config, play, proof, stack
from minecake_tools.cli.admin import books

app = typer.Typer(
    help="MineCake's backend: run it, play it, look after it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(stack.up)
app.command()(play.play)
app.command()(books.audit)
app.command()(balance.balance)
app.command()(proof.bench)
app.command()(proof.bench_console)
app.command()(proof.drill)
app.command()(stack.env)
app.command()(stack.serve)
app.add_typer(admin.app, name="admin")
app.add_typer(config.app, name="config")
