"""`minecake up`, `env` and `serve`."""

import asyncio
import contextlib
import os
import shlex
import shutil
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from minecake.config.files import DEFAULT_FOLDER, read_folder
from minecake.config.model import Config
from minecake.refusal import RemoteRefusal
from minecake.runtime import process, tasks
from minecake.runtime.environment import read_environment
from minecake.runtime.logs import log_as_json
from minecake_tools.cli.common import AsJson, failures_explained, print_json
from minecake_tools.cli.config import Overwrite
from minecake_tools.client.api import Api
from minecake_tools.errors import ToolError
from minecake_tools.play.player import Player
from minecake_tools.play.steps import Mine, Slash
from minecake_tools.services import SCHEMA, SERVICES
from minecake_tools.stack.home import Home
from minecake_tools.stack.local import DEFAULT_PORT, LocalStack, Shape

_PORT_HELP = (
    f"The gateway's; the console takes the next. 0 is any. By default {DEFAULT_PORT} if free."
)
_NEXT = """
MineCake is running. In another terminal, try:

  {minecake} play Alice --lang en
  {minecake} admin give Alice cookies 5k
  {minecake} audit

To log in to the console at {console}, first make yourself an account:

  {minecake} admin operator add owner

The curl calls in docs/api.md need the URL and key: eval "$({minecake} env)"
Data and logs are in {home}. Ctrl-C stops everything."""


def up(
    port: Annotated[int | None, typer.Option(min=0, max=65534, help=_PORT_HELP)] = None,
    config: Annotated[Path | None, typer.Option(help="A configuration folder.")] = None,
    demo: Annotated[bool, typer.Option(help="Show a bot mining and selling first.")] = False,
    overwrite: Overwrite = False,
) -> None:
    """Run NATS, Redis, Postgres and every service on loopback, with data in MINECAKE_DATA."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # until the event loop takes over
    with failures_explained(), contextlib.suppress(KeyboardInterrupt):
        checked, home = SCHEMA.load(read_folder(config or DEFAULT_FOLDER)), Home()
        with home.locked():
            stack = LocalStack(home, port, Shape(), config or DEFAULT_FOLDER)
            asyncio.run(_run(stack, checked, demo=demo, overwrite=overwrite))


def env(as_json: AsJson = False) -> None:
    """Print the local stack's URLs and keys, for `eval "$(minecake env)"`."""
    with failures_explained(as_json=as_json):
        addresses, secrets = Home().addresses(), Home().secrets()
    variables = {
        "MINECAKE_URL": addresses.gateway,
        "MINECAKE_KEY": secrets.proxy_key,
        "MINECAKE_ADMIN_URL": addresses.console,
        "MINECAKE_ADMIN_KEY": secrets.admin_key,
    }
    if as_json:
        print_json(variables)
    else:
        print("\n".join(f"export {name}={value}" for name, value in variables.items()))


def serve(service: Annotated[str, typer.Argument(help=", ".join(SERVICES))]) -> None:
    """Run one service, set up by MINECAKE_* variables."""
    if service not in SERVICES:
        raise typer.BadParameter(f"choose one of {', '.join(SERVICES)}", param_hint="SERVICE")
    with failures_explained():
        environment = read_environment(os.environ)
        log_as_json(service, environment.log_level)
        tasks.run(process.serve(SERVICES[service], environment, SCHEMA))


async def _run(stack: LocalStack, config: Config, *, demo: bool, overwrite: bool) -> None:
    with process.stopped_by(signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        async with stack.running(config, overwrite=overwrite) as applied:
            for world in applied.regenerated:
                print(f"Regenerated {world}: its generation settings changed.", file=sys.stderr)
            if applied.kept:
                kept = f"{len(applied.kept)} settings that were changed in the console"
                print(f"Kept {kept}. --overwrite drops them.", file=sys.stderr)
            addresses = stack.addresses
            print(f"ready gateway={addresses.gateway} console={addresses.console}", flush=True)
            if demo:
                await _show_a_bot(stack)
            await stack.supervise()


async def _show_a_bot(stack: LocalStack) -> None:
    console = Console()
    try:
        async with Api(stack.addresses.gateway, stack.secrets.proxy_key) as api:
            bot = Player(api, console, "DemoBot", "en")
            async with bot.joined():
                for step in (Mine(80), Slash("/sell")):
                    await bot.do(step)
    except (RemoteRefusal, ToolError) as error:  # an owner's rates may well drop nothing
        print(f"The bot stopped: {error}")
    command = "minecake" if shutil.which("minecake") == sys.argv[0] else shlex.quote(sys.argv[0])
    if "MINECAKE_DATA" in os.environ:
        command = f"MINECAKE_DATA={shlex.quote(str(stack.home.folder))} {command}"
    print(
        _NEXT.format(minecake=command, home=stack.home.folder, console=stack.addresses.console),
        flush=True,
    )
