"""`minecake up` runs the whole stack on this machine."""

import asyncio
import contextlib
import functools
import os
import shlex
import shutil
import signal
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from minecake.admin.v1.catalogue_pb2 import ApplyConfigRequest
from minecake.base.refusal import Reason, RemoteRefusal
from minecake.config.files import read_folder
from minecake.infra.environment import DEFAULT_FOLDER
from minecake.runtime import process
from minecake.runtime.core import Runtime
from minecake_tools.cli import changes
from minecake_tools.cli.changes import Force, Overwrite
from minecake_tools.cli.common import SyncAlways, failures_explained
from minecake_tools.client.api import Api
from minecake_tools.errors import ToolError
from minecake_tools.play.player import Player
from minecake_tools.play.steps import Mine, Slash
from minecake_tools.services import SCHEMA
from minecake_tools.stack import direct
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
    force: Force = False,
    sync_always: SyncAlways = False,
) -> None:
    """Run NATS, Redis, Postgres and every service on loopback, with data in MINECAKE_DATA."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # until the event loop takes over
    with failures_explained(), contextlib.suppress(KeyboardInterrupt):
        folder = config or DEFAULT_FOLDER
        files = read_folder(folder)
        SCHEMA.load_despite_flaws(files)  # only the database knows which of those may stay
        request = ApplyConfigRequest(files=files, regenerate=True, overwrite=overwrite, force=force)
        request.note = f"the files of {folder.absolute()}" if config else "the shipped files"
        configure = functools.partial(_configure, request, is_chosen=config is not None)
        home = Home()
        with home.locked():
            stack = LocalStack(home, port, Shape(sync_always=sync_always), folder)
            asyncio.run(_run(stack, configure, demo=demo))


async def _configure(request: ApplyConfigRequest, runtime: Runtime, *, is_chosen: bool) -> None:
    """Apply the folder. One that the owner did not choose gives way to what players depend on."""
    if await direct.is_new(runtime):
        await direct.seed(runtime, SCHEMA.load(request.files))
        return
    try:
        applied = await direct.apply(runtime, request)
    except RemoteRefusal as error:
        if is_chosen or error.refusal.reason != Reason.REASON_UNCONFIRMED:
            raise changes.with_advice(error) from None
        _print_notice(
            f"Kept configuration version {runtime.config.current.version}, since players depend"
            " on it. With the shipped one:",
            *(fault.cause for fault in error.refusal.faults),
            "Give your own folder with --config, or take the shipped one with --force.",
        )
        return
    if (old := applied.previous_version) != applied.version:
        _print_notice(
            f"Replaced configuration version {old} with {request.note}.",
            *changes.sentences(applied.consequences),
            f"To go back: minecake config rollback {old}",
            *([] if is_chosen else ["To keep your own files, start with --config FOLDER."]),
        )
    for world in applied.regenerated:
        _print_notice(f"Regenerated {world}: its generation settings changed.")
    if applied.kept:
        count = len(applied.kept)
        kept = "1 setting that was" if count == 1 else f"{count} settings that were"
        _print_notice(f"Kept {kept} changed in the console. --overwrite goes back to the files.")


def _print_notice(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr)


async def _run(
    stack: LocalStack, configure: Callable[[Runtime], Awaitable[None]], *, demo: bool
) -> None:
    with process.stopped_by(signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        async with stack.running(configure):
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
