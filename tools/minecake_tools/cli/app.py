"""Find each command by its name."""

import pkgutil

import typer

_COMMANDS = {
    "up": "up:up",
    "play": "play:play",
    "audit": "admin.books:audit",
    "backup": "backup:backup",
    "restore": "backup:restore",
    "balance": "balance:balance",
    "bench": "bench:bench",
    "bench-console": "bench:bench_console",
    "bench-growth": "bench_growth:bench_growth",
    "bench-trace": "bench_growth:bench_trace",
    "drill": "drill:drill",
    "env": "env:env",
    "anti-xray": "anti_xray:anti_xray",
    "migrate": "migrate:migrate",
    "serve": "serve:serve",
    "admin": "admin:app",
    "config": "config:app",
}


def app_for(first_word: str) -> typer.Typer:
    """Build the app with only the command that is named, if any: all take twice as long to load."""
    app = typer.Typer(
        help="MineCake's backend: run it, play it, look after it.",
        callback=lambda: None,  # or a lone command would lose its name
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for name in [first_word] if first_word in _COMMANDS else _COMMANDS:
        command = pkgutil.resolve_name(f"minecake_tools.cli.{_COMMANDS[name]}")
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app
