"""`minecake anti-xray` writes Paper's settings, which it reads only as it loads a world."""

import asyncio
import io
from pathlib import Path
from typing import Annotated, Any

import typer
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from minecake.v1.manifest_pb2 import GetManifestRequest, Manifest
from minecake_tools.cli.common import (
    AsJson,
    GatewayKey,
    GatewayUrl,
    api_for,
    failures_explained,
    print_json,
)
from minecake_tools.errors import ToolError

_FOLDER_HELP = "It has a folder for each world, such as world/dimensions/minecake."


def anti_xray(
    folder: Annotated[Path, typer.Argument(help=_FOLDER_HELP)],
    *,
    url: GatewayUrl = "",
    key: GatewayKey = "",
    as_json: AsJson = False,
) -> None:
    """Write each world's anti-xray into its paper-world.yml. The file's other settings stay."""

    async def read_manifest() -> Manifest:
        async with api_for(url, key, admin=False) as api:
            manifest: Manifest = (await api.call(GetManifestRequest())).manifest
            return manifest

    with failures_explained(as_json=as_json):
        wanted = {
            folder / world.key / "paper-world.yml": world.anti_xray.paper_world_yml
            for world in asyncio.run(read_manifest()).worlds
        }
        texts = {path: _with_anti_xray(path, text) for path, text in wanted.items()}
        for path, text in texts.items():
            _replace(path, text)
    if as_json:
        print_json({"files": [str(path) for path in texts]})
    else:
        print("\n".join(f"Wrote {path}." for path in texts))


def _with_anti_xray(path: Path, anti_xray_yml: str) -> str:
    """Return the text of the file, which may not exist yet, with these settings laid over it."""
    yaml = YAML()
    yaml.preserve_quotes = True
    try:
        settings = yaml.load(path.read_bytes()) if path.exists() else None
    except (OSError, YAMLError) as error:
        raise ToolError(f"cannot read {path}, so nothing was written: {error}") from error
    text = io.StringIO()
    yaml.dump(_laid_over(settings, yaml.load(anti_xray_yml), path), text)
    return text.getvalue()


def _laid_over(settings: object, ours: dict[str, Any], path: Path) -> dict[str, Any]:
    if settings is None:
        return ours
    if not isinstance(settings, dict):
        raise ToolError(f"{path} is not shaped like Paper's settings, so nothing was written")
    for name, value in ours.items():
        is_section = isinstance(value, dict)
        settings[name] = _laid_over(settings.get(name), value, path) if is_section else value
    return settings


def _replace(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise ToolError(f"cannot write {path}: {error.strerror}") from error
