"""`minecake serve` runs one service."""

import os
from typing import Annotated

import typer

from minecake.infra import tasks
from minecake.infra.environment import read_environment
from minecake.infra.logs import log_as_json
from minecake.runtime import process
from minecake_tools.cli.common import failures_explained
from minecake_tools.services import SCHEMA, SERVICES


def serve(service: Annotated[str, typer.Argument(help=", ".join(SERVICES))]) -> None:
    """Run one service, set up by MINECAKE_* variables."""
    if service not in SERVICES:
        raise typer.BadParameter(f"choose one of {', '.join(SERVICES)}", param_hint="SERVICE")
    with failures_explained():
        environment = read_environment(os.environ)
        log_as_json(service, environment.log_level)
        tasks.run(process.serve(SERVICES[service], environment, SCHEMA))
