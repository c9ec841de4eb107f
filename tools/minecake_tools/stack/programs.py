"""Find the three servers' programs, and install those that are missing."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from minecake_tools.errors import ToolError
from minecake_tools.stack import installers
from minecake_tools.stack.installers import Package

NATS = Package("nats-server", (2, 9), conda=None, debian="nats-server", brew="nats-server")
REDIS = Package("redis-server", (6, 2), conda="redis-server", debian="redis-server", brew="redis")
POSTGRES = Package(
    "postgres", (14, 0), conda="postgresql", debian="postgresql", brew="postgresql@17"
)

_SYSTEM_FOLDERS = (
    "usr/bin",
    "usr/sbin",
    "usr/local/sbin",
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
)


@dataclass(frozen=True)
class Program:
    path: Path
    libraries: tuple[Path, ...] = ()

    @property
    def environment(self) -> dict[str, str]:
        variables = {"PATH": os.defpath, "LC_ALL": "C"}
        if self.libraries:
            variables["LD_LIBRARY_PATH"] = os.pathsep.join(map(str, self.libraries))
        return variables

    def sibling(self, name: str) -> str:
        return str(self.path.resolve().with_name(name))

    def version(self) -> tuple[int, ...]:
        """Return the program's version, or an empty tuple if it does not run."""
        try:
            output = subprocess.check_output(
                [self.path, "--version"], env=self.environment, text=True
            )
        except (OSError, subprocess.CalledProcessError):
            return ()
        found = re.search(r"(\d+)\.(\d+)", output)
        return tuple(map(int, found.groups())) if found else ()


def cache_folder() -> Path:
    if chosen := os.environ.get("MINECAKE_CACHE"):
        return Path(chosen).absolute()
    if os.geteuid() == 0:  # Postgres will run as another user, who cannot enter root's home
        return Path("/var/cache/minecake")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "minecake"


def obtain(package: Package, major: int | None = None) -> Program:
    """With a `major`, an installed program of that version is preferred to any other."""
    if program := _find(package, major):
        return program
    cache = cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    failures = []
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for source, install in installers.available(package):
            if program := _find(package, major):
                return program
            print(f"Installing {package.program} from {source}…", file=sys.stderr, flush=True)
            try:
                install(package, cache)
            except (OSError, subprocess.SubprocessError) as error:
                output = str(getattr(error, "output", None) or error).strip().splitlines()
                failures.append(f"{source} failed: {output[-1]}")
    if program := _find(package, major):
        return program
    wanted = f"{package.program} {'.'.join(map(str, package.oldest))} or later"
    raise ToolError(
        "\n".join(
            [
                f"{wanted} is needed, and could not be installed.",
                *failures,
                f"Run `sudo apt-get install {package.debian}` or `brew install {package.brew}`, "
                "or put it on PATH, then try again.",
            ]
        )
    )


def _find(package: Package, major: int | None) -> Program | None:
    fallback = None
    for program in _candidates(package):
        version = program.version()
        if version >= package.oldest and (package is not POSTGRES or _can_serve(program)):
            if major in (None, version[0]):
                return program
            fallback = fallback or program
    return fallback


def _candidates(package: Package) -> Iterator[Program]:
    if on_path := shutil.which(package.program):
        yield Program(Path(on_path))
    yield from map(Program, _under(Path("/"), package))
    cache = cache_folder()
    if (from_conda := installers.conda_prefix(package, cache) / "bin" / package.program).exists():
        yield Program(from_conda)
    root = installers.debian_root(package, cache)
    libraries = (*root.glob("usr/lib/*-linux-*"), *root.glob("lib/*-linux-*"))
    yield from (Program(path, libraries) for path in _under(root, package))


def _under(root: Path, package: Package) -> Iterator[Path]:
    for folder in _SYSTEM_FOLDERS:
        yield from sorted(root.glob(f"{folder}/{package.program}"), reverse=True)


def _can_serve(postgres: Program) -> bool:
    """Check that it has its initdb and, if we are root, that another user can reach it."""
    reachable = all(folder.stat().st_mode & 0o001 for folder in postgres.path.resolve().parents)
    return Path(postgres.sibling("initdb")).exists() and (reachable or os.geteuid() != 0)
