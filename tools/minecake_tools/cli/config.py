"""`minecake config`."""

from pathlib import Path
from typing import Annotated

import typer

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.config.files import DEFAULT_FOLDER, MAX_FILE_BYTES, read_folder
from minecake.game.catalogue import catalogue
from minecake_tools.cli.admin import worlds
from minecake_tools.cli.admin.calling import Admin, command, read_file, write_file
from minecake_tools.cli.admin.worlds import DryRun, Regenerate
from minecake_tools.cli.common import AsJson, failures_explained, print_json
from minecake_tools.errors import ToolError
from minecake_tools.services import SCHEMA

Overwrite = Annotated[bool, typer.Option(help="Drop what was changed in the console.")]

app = typer.Typer(help="Check, apply and export the game's configuration.", no_args_is_help=True)


@app.command()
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


@command(app, changes=True)
def apply(
    admin: Admin, folder: Path, regenerate: Regenerate = False, overwrite: Overwrite = False
) -> None:
    """Give a running stack new files. A bad configuration is refused whole."""
    files = read_folder(folder)
    request = pb.ApplyConfigRequest(files=files, regenerate=regenerate, overwrite=overwrite)
    admin.show(admin.change(request).applied, worlds.show_applied)


@command(app, changes=True)
def reload(admin: Admin, regenerate: Regenerate = False, overwrite: Overwrite = False) -> None:
    """Have a running stack read its own configuration folder again."""
    request = pb.ReloadConfigRequest(regenerate=regenerate, overwrite=overwrite)
    admin.show(admin.change(request).applied, worlds.show_applied)


@command(app)
def export(admin: Admin, folder: Annotated[Path, typer.Argument(help="A new one.")]) -> None:
    """Write the running configuration, with the console's changes, as YAML files."""
    if folder.is_dir() and any(folder.iterdir()):
        raise ToolError(f"{folder} is not empty: no file is ever written over")
    exported = admin.read(pb.ExportConfigRequest())
    for file in (settings.file for settings in SCHEMA.settings if settings.file in exported.files):
        write_file(folder / file, exported.files[file].encode())
    admin.show(exported, lambda _: f"Wrote version {exported.version} to {folder}.")


@command(app, "import", changes=True)
def import_files(
    admin: Admin, files: list[Path], regenerate: Regenerate = False, dry_run: DryRun = False
) -> None:
    """Replace some files of the running configuration, as a change in the console would."""
    contents = {path.name: read_file(path, MAX_FILE_BYTES) for path in files}
    request = pb.ImportConfigRequest(files=contents, regenerate=regenerate)
    worlds.change(admin, "files", request, dry_run=dry_run)
