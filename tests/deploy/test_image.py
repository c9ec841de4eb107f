import re
import subprocess

from tests.deploy.harness.image import ROOT


def test_the_image_has_the_locked_packages_alone_and_is_not_roots(image):
    def normal(name):
        return name.lower().replace("_", "-").replace(".", "-")

    locked = re.findall(r"^(\S+)==(\S+)", (ROOT / "requirements/run.txt").read_text(), re.MULTILINE)
    folders = image.prefix.glob("lib/*/site-packages/*.dist-info")
    installed = {(normal(name), v) for name, v in (f.stem.rsplit("-", 1) for f in folders)}
    assert [name for name, _ in installed - {(normal(n), v) for n, v in locked}] == ["minecake"]
    assert {"pip", "matplotlib", "pytest"}.isdisjoint(dict(installed))
    assert sum(path.lstat().st_size for path in image.prefix.rglob("*")) < 420 * 1024**2
    assert re.fullmatch("[1-9][0-9]*:[1-9][0-9]*", image.user)


def test_the_image_has_every_loop_already_compiled(image, tmp_path):
    cache = image.prefix / "var/cache/minecake"
    before = {path: path.stat().st_mtime_ns for path in cache.rglob("*.nbc")}
    command = [image.prefix / "bin/python", "-m", "minecake_tools.compile_loops"]
    subprocess.run(command, env=image.environment, cwd=tmp_path, check=True)
    assert len(before) > 30
    assert {path: path.stat().st_mtime_ns for path in cache.rglob("*.nbc")} == before


def test_the_command_runs_with_nothing_of_the_checkout(image, tmp_path):
    def run(*arguments):
        command = [*image.entrypoint, *arguments]
        return subprocess.run(
            command,
            env=image.environment,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )

    assert run("config", "check").stdout.startswith("The configuration is valid")
    assert "drawing needs matplotlib" in run("balance", "--chart", "curves.png").stderr
