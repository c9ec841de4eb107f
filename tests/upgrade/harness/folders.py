"""These configuration folders are as earlier versions shipped them."""

import zipfile
from pathlib import Path

from minecake.config import files

BEFORE_GEAR = Path(__file__).parents[1] / "config-before-gear.zip"
"""This folder predates gear.

Compared with the first release, it lacks seven files, six commands, eight moments and a sound.
"""


def files_in(archive):
    with zipfile.ZipFile(archive) as folder:
        names = [name for name in folder.namelist() if name.endswith(".yml")]
        return {name.removeprefix("config/"): folder.read(name) for name in names}


def trees_of(contents):
    return {name: files.parse(name, content).tree for name, content in contents.items()}
