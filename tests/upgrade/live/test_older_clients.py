"""Each release's `minecake` command and reference proxy work against today's services."""

import subprocess

import pytest

from tests.harness import configs
from tests.harness.shell import MINECAKE, Shell
from tests.upgrade.harness.releases import RELEASES, ROOT

each_release = pytest.mark.parametrize("release", RELEASES, ids=str)
PROXY_TESTS = "a player arrives|digging uncovers|crafting in the menu|a dropped stack changes hands"


@each_release
def test_a_releases_command_and_data_folder_work_with_todays_stack(release, tmp_path):
    old, today = Shell(tmp_path / "data", release.minecake), Shell(tmp_path / "data")
    try:
        old.up()
        old.run("play", "Ada", "mine 30")
        old.run("admin", "give", "Ada", "pet:lapin", "1")
        before = old.json("admin", "show", "Ada")
    finally:
        old.down()

    try:
        today.up("--config", release.source / "config")
        assert old.json("admin", "show", "Ada") == before
        assert "Vendu" in old.run("play", "Ada", "mine 30", "/vendre").stdout
        old.run("admin", "world", "set", "miel", "radius=900")
        old.run("config", "export", tmp_path / "exported")
        old.run("config", "check", tmp_path / "exported")
        old.run("config", "apply", tmp_path / "exported")

        for name in ("pets.yml", "crates.yml"):
            file = tmp_path / "exported" / name
            file.write_text(
                file.read_text().replace("lapin:", "lievre:").replace(":lapin", ":lievre")
            )
        assert "held by Ada" in old.run("config", "apply", tmp_path / "exported", status=1).stderr
        assert old.json("audit")["clean"]
    finally:
        today.down()


def stand_in_for_the_backend(release, folder):
    """Have the release's tests start today's stack, set as an upgraded game is.

    They count every sound and Cookie, and a new game would add those of the guided start.
    """
    settings = configs.write(folder, configs.edited(*configs.NO_GUIDANCE))
    its_backend = release.source / ".venv/bin/minecake"
    its_backend.parent.mkdir(parents=True, exist_ok=True)
    its_backend.unlink(missing_ok=True)
    its_backend.write_text(
        "#!/bin/sh -e\n"
        f'cp "{settings}/systems.yml" "$(dirname "$MINECAKE_DATA")/config"\n'
        f'exec "{MINECAKE}" "$@"\n'
    )
    its_backend.chmod(0o755)


@each_release
def test_a_releases_proxy_passes_its_own_tests_on_todays_stack(release, tmp_path):
    def npm(*arguments):
        command = ["scripts/with-node", "npm", "--prefix", proxy, "--loglevel=error", *arguments]
        subprocess.run(command, cwd=ROOT, check=True)

    proxy = release.source / "examples/proxy"
    if not (proxy / "generated").exists():
        npm("ci")
        npm("run", "generate")
    stand_in_for_the_backend(release, tmp_path / "settings")

    command = ["scripts/with-node", "node", "--test", "--test-reporter=tap"]
    command += [f"--test-name-pattern={PROXY_TESTS}", proxy / "test/playing.test.ts"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert "# pass 4\n# fail 0\n" in result.stdout, result.stdout + result.stderr
