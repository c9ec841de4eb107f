import json
import re
import socket
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from minecake_tools.errors import ToolError
from minecake_tools.stack import programs
from tests.harness import configs

ROOT = Path(__file__).parents[2]


def test_config_check_prints_the_effective_configuration(shell):
    effective = shell.json("config", "check")
    in_ascii = shell.run("config", "check", "--json", LC_ALL="C", PYTHONIOENCODING="ascii")
    assert json.loads(in_ascii.stdout) == effective
    assert effective["worlds"]["regrowth-seconds"] == 1800
    assert effective["worlds"]["worlds"][1]["rates"]["diabetic"] == "0.000009"
    assert effective["ranks"]["ranks"][7]["cookies"] == "15000000"


def test_a_broken_configuration_starts_nothing_and_is_not_rewritten(shell, tmp_path):
    files = configs.edited(("sell.yml", "everyday-rarities", "everyday-rarity"))
    folder = configs.write(tmp_path / "config", files)
    said = "sell.yml:2: everyday-rarity: is not a setting (did you mean 'everyday-rarities'?)"
    assert said in shell.run("config", "check", folder, status=1).stderr
    assert said in shell.run("up", "--config", folder, status=1).stderr
    assert said in shell.json("config", "check", folder, status=1)["error"]["message"]
    assert "no such folder" in shell.run("config", "check", tmp_path / "none", status=1).stderr
    assert {name: (folder / name).read_bytes() for name in files} == files
    assert not shell.data.exists()


def test_wrong_use_exits_2_and_a_missing_stack_exits_1(shell):
    for arguments in (["play", "A", "mine lots"], ["admin", "give", "A"], ["serve", "x"]):
        shell.run(*arguments, status=2)
    assert "minecake up" in shell.run("play", "A", "/balance", status=1).stderr
    assert "MINECAKE_NATS_URL" in shell.run("serve", "world", status=1).stderr


def test_a_taken_port_is_named(shell):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} " in shell.run("up", "--port", port, status=1).stderr


def test_a_server_that_cannot_be_installed_comes_with_the_command_to_run(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("MINECAKE_CACHE", str(tmp_path))
    with pytest.raises(ToolError, match="sudo apt-get install nats-server"):
        programs.obtain(replace(programs.NATS, oldest=(99, 0)))


def test_a_wheel_built_from_the_sdist_holds_all_that_it_needs(shell, tmp_path):
    def build(target, source):
        command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", tmp_path]
        subprocess.run(command, cwd=source, check=True, capture_output=True)

    build("sdist", ROOT)
    subprocess.run(["tar", "-xf", *tmp_path.glob("*.tar.gz"), "-C", tmp_path], check=True)
    build("wheel", *tmp_path.glob("minecake-*/"))
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        names = set(wheel.namelist())
        wheel.extractall(tmp_path / "site")

    assert all(name.startswith("minecake") for name in names)
    sources = [
        path for root in ("shared", "services", "tools") for path in (ROOT / root).rglob("*.*")
    ]
    kept = [path for path in sources if path.suffix in (".py", ".sql", ".lua")]
    assert {"/".join(path.relative_to(ROOT).parts[1:]) for path in kept} <= names
    assert "minecake/config/default/texts/en.yml" in names
    installed = shell.run("config", "check", "--json", PYTHONPATH=str(tmp_path / "site"))
    assert json.loads(installed.stdout) == shell.json("config", "check")


def test_balance_compares_the_example_with_the_shipped_game_and_draws_both(shell, tmp_path):
    example, chart = ROOT / "examples/smooth-climb", tmp_path / "courbes été.png"
    both = shell.json("balance", "--compare", example, "--chart", chart)
    assert both["effort"]["chocolat:piece3"]["one_by_one"] == pytest.approx(19.4e6, rel=0.01)
    hours = [step["hours"] for step in both["compared"]["ranks"]]
    assert (hours, both["compared"]["warnings"]) == (sorted(hours), [])
    assert chart.read_bytes().startswith(b"\x89PNG")

    tried = shell.run("balance", "--try", "craft.ingots.base=32", "--strict", status=1).stdout
    assert re.search(r"chocolat:ingot1 +6 400 +3 200 ", tried)
    assert "B: Macaron is a wall" in tried
    bad = shell.run("balance", "--try", "craft.ingots.base=0", status=1).stderr
    assert bad.startswith("--try: craft.ingots.base: must be greater")
    assert not shell.data.exists()
