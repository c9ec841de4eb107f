"""`minecake config` checks, applies, exports and rolls back the game's configuration."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.base.api import MAX_UPLOAD_BYTES
from minecake.base.refusal import Reason, RemoteRefusal
from minecake.config.files import MAX_FILE_BYTES, read_folder
from minecake.infra.environment import DEFAULT_FOLDER
from minecake_tools.cli import changes
from minecake_tools.cli.admin_calls import Admin, command, instant, read_file, table, write_file
from minecake_tools.cli.changes import DryRun, Force, Overwrite, Regenerate
from minecake_tools.cli.common import AsJson, failures_explained, plain, print_json
from minecake_tools.errors import ToolError

Version = Annotated[int, typer.Argument(min=1, max=2**63 - 1)]
ForceVersion = Annotated[
    int, typer.Option(min=0, help="The same as --force, but only while this version is running.")
]

app = typer.Typer(help="Check, apply and export the game's configuration.", no_args_is_help=True)


@app.command()
def check(
    folder: Annotated[Path | None, typer.Argument(help="By default, the shipped one.")] = None,
    live: Annotated[
        bool, typer.Option("--live", help="Against players too, on the servers of MINECAKE_*_URL.")
    ] = False,
    force_version: ForceVersion = 0,
    as_json: AsJson = False,
) -> None:
    """Validate a configuration folder. The JSON is the effective configuration."""
    # This imports every service, which would double the time of the other commands here.
    from minecake_tools.cli import config_check  # noqa: PLC0415

    with failures_explained(as_json=as_json):
        files = read_folder(folder or DEFAULT_FOLDER)
        config_check.check(files, live=live, force_version=force_version, as_json=as_json)


@command(app, changes=True)
def apply(
    admin: Admin,
    folder: Path,
    regenerate: Regenerate = False,
    overwrite: Overwrite = False,
    dry_run: DryRun = False,
    force: Force = False,
    force_version: ForceVersion = 0,
) -> None:
    """Give a running stack new files. A bad configuration is refused whole."""
    request = pb.ApplyConfigRequest(
        files=read_folder(folder), regenerate=regenerate, overwrite=overwrite, force=force
    )
    if force_version:
        running = admin.read(pb.ListConfigVersionsRequest()).versions[0].version
        request.force |= running == force_version
    changes.change(admin, request, dry_run=dry_run)


@command(app, changes=True)
def reload(
    admin: Admin,
    regenerate: Regenerate = False,
    overwrite: Overwrite = False,
    dry_run: DryRun = False,
    force: Force = False,
) -> None:
    """Have a running stack read its own configuration folder again."""
    request = pb.ReloadConfigRequest(regenerate=regenerate, overwrite=overwrite, force=force)
    changes.change(admin, request, dry_run=dry_run)


@command(app)
def export(admin: Admin, folder: Annotated[Path, typer.Argument(help="A new one.")]) -> None:
    """Write the running configuration, with the console's changes, as YAML files."""
    if folder.is_dir() and any(folder.iterdir()):
        raise ToolError(f"{folder} is not empty: no file is ever written over")
    exported = admin.read(pb.ExportConfigRequest())
    for file, text in exported.files.items():
        if not (folder / file).resolve().is_relative_to(folder.resolve()):
            raise ToolError(f"the stack named a file outside {folder}: {file}")
        write_file(folder / file, text.encode())
    admin.show(exported, lambda _: f"Wrote version {exported.version} to {folder}.")


@command(app, "import", changes=True)
def import_files(
    admin: Admin,
    files: Annotated[list[Path], typer.Argument(help="YAML files, or a zip of them.")],
    regenerate: Regenerate = False,
    dry_run: DryRun = False,
    force: Force = False,
) -> None:
    """Replace some files of the running configuration, as a change in the console would."""
    request = pb.ImportConfigRequest(regenerate=regenerate, force=force)
    for path in files:
        most_bytes = MAX_UPLOAD_BYTES if path.suffix.lower() == ".zip" else MAX_FILE_BYTES
        name = str(path) if path.name in request.files else path.name
        request.files[name] = read_file(path, most_bytes)
    try:
        changes.change(admin, request, dry_run=dry_run)
    except RemoteRefusal as error:
        if error.refusal.reason != Reason.REASON_CONFLICT:
            raise
        request.previewed_version = _show_what_is_undone(admin, request)
        changes.change(admin, request, dry_run=False)


@command(app)
def history(
    admin: Admin,
    version: Annotated[
        int | None, typer.Argument(min=1, max=2**63 - 1, help="Show what this one changed.")
    ] = None,
) -> None:
    """List every version, with who made it, when and why."""
    if version:
        asked = pb.GetConfigVersionRequest(version=version)
        admin.run(asked, lambda found: changes.show_changes(found.changes))
        return
    first = page = admin.read(pb.ListConfigVersionsRequest())
    versions = list(page.versions)
    while page.has_more:
        page = admin.read(pb.ListConfigVersionsRequest(before=versions[-1].version))
        versions += page.versions
    versions.reverse()
    waiting = first.waiting if first.HasField("waiting") else None
    if admin.as_json:
        print_json({"versions": list(map(plain, versions)), "waiting": waiting and plain(waiting)})
        return
    table("version, when, who, how, why", map(_history_row, versions))
    if waiting:
        services = ", ".join(waiting.waiting_for)
        print(f"A change by {waiting.operator} waits for the older replicas to go: {services}")


@command(app, changes=True)
def rollback(
    admin: Admin,
    version: Version,
    regenerate: Regenerate = False,
    dry_run: DryRun = False,
    force: Force = False,
) -> None:
    """Bring an earlier version back, as a new one."""
    request = pb.RollBackConfigRequest(version=version, regenerate=regenerate, force=force)
    changes.change(admin, request, dry_run=dry_run)


def _show_what_is_undone(admin: Admin, request: pb.ImportConfigRequest) -> int:
    """Preview an older download, ask if there is a terminal, and return the running version."""
    preview = changes.preview(admin, request)
    if not admin.as_json:
        changes.show_preview(preview)
        if sys.stdin.isatty():
            typer.confirm("Import it?", abort=True)
        print()
    return preview.version


def _history_row(one: pb.ConfigVersion) -> tuple[object, ...]:
    how = f"back to {one.restores}" if one.restores else one.action or "start"
    return one.version, instant(one.time_ms), one.operator or "-", how, one.note
