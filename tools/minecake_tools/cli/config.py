"""`minecake config`."""

from pathlib import Path
from typing import Annotated

import typer

from minecake.admin.v1.admin_pb2 import ApplyConfigRequest
from minecake.config.files import DEFAULT_FOLDER, read_folder
from minecake.game.catalogue import catalogue
from minecake_tools.cli.common import (
    AdminKey,
    AdminUrl,
    AsJson,
    call_admin,
    failures_explained,
    plain,
    print_json,
)
from minecake_tools.services import SCHEMA

_REGENERATE_HELP = "Regenerate the worlds whose generation settings changed. Their holes are lost."


def check(
    folder: Annotated[Path | None, typer.Argument(help="By default, the shipped one.")] = None,
    as_json: AsJson = False,
) -> None:
    """Validate a configuration folder. The JSON is the effective configuration."""
    with failures_explained(as_json=as_json):
        config = SCHEMA.load(read_folder(folder or DEFAULT_FOLDER))
    if as_json:
        print_json(SCHEMA.effective(config))
        return
    game = catalogue(config)
    active = ", ".join(world.key for world in game.active_worlds)
    print(
        f"The configuration is valid: {len(game.worlds)} worlds (active: {active}), "
        f"{len(game.ranks)} ranks, {len(game.items)} items."
    )


def apply(
    folder: Path,
    regenerate: Annotated[bool, typer.Option(help=_REGENERATE_HELP)] = False,
    url: AdminUrl = "",
    key: AdminKey = "",
    as_json: AsJson = False,
) -> None:
    """Give a running stack a new configuration. A bad one is refused whole."""
    with failures_explained(as_json=as_json):
        request = ApplyConfigRequest(files=read_folder(folder), regenerate=regenerate)
        applied = call_admin(url, key, request)
    if as_json:
        print_json(plain(applied))
        return
    print(f"Running configuration version {applied.version}.")
    for world in applied.regenerated:
        print(f"Regenerated {world}.")
    for world in applied.awaiting_regeneration:
        print(f"{world} keeps its old generation settings until you apply with --regenerate.")
