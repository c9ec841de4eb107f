"""Install a server from a package manager. Only Homebrew writes outside the cache folder."""

import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

_TIMEOUT_SECONDS = 900


@dataclass(frozen=True)
class Package:
    program: str
    oldest: tuple[int, int]
    conda: str | None
    debian: str
    brew: str


def available(package: Package) -> Iterator[tuple[str, Callable[[Package, Path], None]]]:
    if package.conda and shutil.which("micromamba"):
        yield "conda-forge", _from_conda
    if shutil.which("apt-get") and shutil.which("dpkg-deb"):
        yield "Debian's packages", _from_debian
    if shutil.which("brew"):
        yield "Homebrew", _from_homebrew


def conda_prefix(package: Package, cache: Path) -> Path:
    return cache / "conda" / package.program


def debian_root(package: Package, cache: Path) -> Path:
    return cache / "debian" / package.program


def _from_conda(package: Package, cache: Path) -> None:
    prefix = conda_prefix(package, cache)
    shutil.rmtree(prefix, ignore_errors=True)
    try:
        channel = ["--override-channels", "--channel", "conda-forge"]
        place = ["--root-prefix", cache / "micromamba", "--prefix", prefix]
        _run("micromamba", "create", "--yes", *channel, *place, package.conda)
    except BaseException:
        shutil.rmtree(prefix, ignore_errors=True)  # half of it could pass for the whole
        raise


def _from_debian(package: Package, cache: Path) -> None:
    """Unpack the package and the libraries that the system lacks. This needs no root."""
    root = debian_root(package, cache)
    root.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent) as scratch_name:
        scratch = Path(scratch_name)
        for folder in ("lists/partial", "archives/partial", "root"):
            (scratch / folder).mkdir(parents=True)
        settings = (
            f"Dir::State::Lists={scratch}/lists",
            f"Dir::Cache={scratch}",
            "Debug::NoLocking=1",
        )
        apt = ["apt-get", "--yes", *(f"--option={setting}" for setting in settings)]
        _run(*apt, "update")
        _run(*apt, "install", "--download-only", "--no-install-recommends", package.debian)
        for archive in scratch.glob("archives/*.deb"):
            _run("dpkg-deb", "--extract", archive, scratch / "root")
        shutil.rmtree(root, ignore_errors=True)
        (scratch / "root").rename(root)


def _from_homebrew(package: Package, cache: Path) -> None:
    _run("brew", "install", package.brew)


def _run(*command: object) -> None:
    subprocess.run(
        [str(word) for word in command],
        check=True,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=_TIMEOUT_SECONDS,
        umask=0o022,
    )
