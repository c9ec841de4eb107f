"""Each released commit has frozen data, and runs its own code with the packages that it locked."""

import json
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from minecake_tools.stack.home import Home
from minecake_tools.stack.local import LocalStack, Shape, start_all
from minecake_tools.stack.programs import cache_folder
from tests.harness import configs

ROOT = Path(__file__).parents[3]
FROZEN = ROOT / "tests/upgrade/releases"


@dataclass(frozen=True)
class Release:
    commit: str

    def __str__(self):
        return self.commit[:7]

    @property
    def frozen(self):
        return FROZEN / str(self)

    @cached_property
    def facts(self):
        return json.loads((self.frozen / "release.json").read_text())

    @cached_property
    def source(self):
        """Return a folder with the release's files, taken from this repository's history."""
        folder = cache_folder() / "releases" / self.commit
        if not (folder / "installed").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            _install(self.commit, folder)
            (folder / "installed").touch()
        return folder

    @property
    def python(self):
        return str(self.source / "venv/bin/python")

    @property
    def minecake(self):
        return self.python, "-P", "-m", "minecake_tools"

    @asynccontextmanager
    async def running(self, folder, trees, replicas=1):
        """Run the release's services on a new database.

        Any second replica is today's, and is not started.
        """
        files = {
            name: json.dumps(tree, ensure_ascii=False).encode() for name, tree in trees.items()
        }
        config, home = configs.write(folder / "config", files), Home(folder / "data")
        with home.locked():
            stack = LocalStack(home, 0, Shape(replicas), config)
            own = [child for name, child in stack.services.items() if "-" not in name]
            for child in own:
                child.command = [*self.minecake, "serve", child.name]
            try:
                await start_all(server.child for server in stack.servers.values())
                await start_all(own)
                home.announce(stack.addresses)
                yield stack
            finally:
                await stack.stop()


def _install(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
    assert not archive.returncode, f"this clone lacks {commit}: run `git fetch --unshallow`"
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        folder / "venv/bin/python",
        "install",
        "--quiet",
    ]
    locked = ["--require-hashes", "--no-deps", "-r", folder / "requirements/run.txt"]
    subprocess.run([*pip, "--disable-pip-version-check", *locked], check=True)
    packages = [folder / name for name in ("shared", "services", "tools")]
    [site] = folder.glob("venv/lib/*/site-packages")
    (site / "minecake.pth").write_text("".join(f"{package}\n" for package in packages))
    subprocess.run([sys.executable, "-m", "compileall", "-q", *packages], check=True)


RELEASES = [
    Release(json.loads(file.read_text())["commit"])
    for file in sorted(FROZEN.glob("*/release.json"))
]
