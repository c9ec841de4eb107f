import json
import urllib.request

import psutil
import pytest
from ruamel.yaml import YAML

from tests.harness import configs
from tests.harness.shell import Shell


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """Provide a stack in which no reward changes a balance between two commands."""
    folder = tmp_path_factory.mktemp("stack")
    shell = Shell(folder / "data")
    try:
        shell.up("--config", configs.write(folder / "config", configs.edited(*configs.NO_GUIDANCE)))
        yield shell
    finally:
        shell.down()


def test_mine_sell_and_check_the_books(running):
    played = running.run("play", "miner1", "mine 100", "/sell", "/balance").stdout
    shown = running.json("admin", "show", "miner1")
    assert "100/100" in played
    assert f"Cookies : ꏢ {shown['balances']['cookies']}\n" in played
    assert (shown["rank"], shown["counters"]["blocks"], shown["server"]) == (1, 100, "")
    assert int(shown["balances"]["cookies"]) > 0
    assert running.json("audit")["clean"]


def test_give_then_craft_and_rank_up_through_menus(running):
    running.run("admin", "give", "crafter", "cookies", "1", status=1)
    running.run("play", "crafter", "/balance")
    for asset, amount in (("cookies", "2 512,5"), ("miel:common", "387"), ("miel:rare", "4")):
        running.run("admin", "give", "crafter", asset, amount)
    played = running.run("play", "crafter", "/rang", "click 11", "click 2", "--lang", "en").stdout
    assert "New rank: Biscuit!" in played
    shown = running.json("admin", "show", "crafter")
    assert shown["rank"] == 2
    assert (shown["balances"]["cookies"], shown["items"]) == ("12.5", {"miel:common": 3})


def test_play_stops_at_the_first_refusal(running):
    result = running.json("play", "poor", "mine 2", "/rankup", "mine 2", status=1)
    assert [step["blocks"] for step in result["steps"]] == [2]
    assert result["error"]["reason"] == "REASON_NOT_ENOUGH"
    assert (
        "more than zero" in running.run("admin", "give", "poor", "cookies", "-5", status=1).stderr
    )


def test_gains_that_are_not_parked_cannot_be_replayed_or_discarded(running):
    for action in ("replay", "discard"):
        assert "parked gains 7 do not exist" in running.run("admin", action, 7, status=1).stderr


def test_the_prompt_goes_on_after_a_mistake(running):
    typed = "dance\n/rankup\nmine 3\nclick 1\n/world\nquit\nmine 5\n"
    played = running.run("play", "curious", stdin=typed).stdout
    assert all(said in played for said in ("pas une action", "Il te manque", "3/3", "Chocolat"))
    assert running.json("admin", "show", "curious")["counters"]["blocks"] == 3


def test_refusals_and_outages_are_in_the_players_language_and_json_in_english(running, tmp_path):
    def complaint(*arguments, status=1, **variables):
        return running.run("play", "grumpy", *arguments, status=status, **variables).stderr

    assert complaint("/rankup").startswith("Il te manque")
    assert "missing" in complaint("/rankup", "--lang", "en")
    assert complaint("ramasser") == "Il n'y a rien par terre ici.\n"
    assert "pas une action" in complaint("danser", status=2)
    assert "pas lancé" in complaint("pioche", MINECAKE_DATA=str(tmp_path))
    error = running.json("play", "grumpy", "ramasser", status=1)["error"]
    assert error == {"message": "there is nothing on the ground here"}


def test_a_remote_stack_is_reached_by_url_and_key(running, tmp_path):
    variables = running.json("env") | {"MINECAKE_DATA": str(tmp_path)}
    running.run("play", "remote", "/balance", **variables)
    assert "rank 1" in running.run("admin", "show", "remote", **variables).stdout
    wrong = running.run("play", "remote", "/balance", "--key", "nope", status=1, **variables)
    assert "key" in wrong.stderr


def test_a_second_stack_on_the_same_data_is_refused(running):
    assert "already running" in running.run("up", "--port", "0", status=1).stderr
    running.run("audit")


def test_everything_listens_on_loopback_and_keeps_its_secrets_private(running):
    processes = running.processes()
    listening = [c for p in processes if p.is_running() for c in p.net_connections()]
    addresses = [c.laddr.ip for c in listening if c.status == psutil.CONN_LISTEN]
    assert addresses == ["127.0.0.1"] * 13  # three servers, two APIs and eight probes
    secrets_file = running.data / "secrets.json"
    assert secrets_file.stat().st_mode & 0o077 == 0
    visible = " ".join(word for p in processes if p.is_running() for word in p.cmdline())
    visible += "".join(log.read_text() for log in running.data.glob("logs/*"))
    assert not [s for s in json.loads(secrets_file.read_text()).values() if s in visible]


def test_each_service_has_probes_metrics_and_json_logs(running):
    ops = json.loads((running.data / "addresses.json").read_text())["ops"]
    assert len(ops) == 8
    for name, url in ops.items():
        health, readiness, metrics = (
            urllib.request.urlopen(f"{url}/{path}").read()
            for path in ("healthz", "readyz", "metrics")
        )
        assert json.loads(health) == {"service": name}
        assert json.loads(readiness) == {"service": name, "ready": True, "config_version": 1}
        assert b"\nminecake_config_version 1.0\n" in metrics
        lines = [
            json.loads(line)
            for line in (running.data / f"logs/{name}.log").read_text().splitlines()
        ]
        assert {line["service"] for line in lines} == {name}
        assert "error" not in {line["level"] for line in lines}


def test_anti_xray_is_written_for_each_world_and_keeps_papers_other_settings(running, tmp_path):
    miel = tmp_path / "miel/paper-world.yml"
    miel.parent.mkdir()
    own = "# Réglé à la main\r\n_version: 31\r\nanticheat:\r\n  anti-xray:\r\n"
    own += "    enabled: false\r\n    update-radius: 1\r\n"
    miel.write_bytes(own.encode("utf-8-sig"))

    written = running.json("anti-xray", tmp_path)["files"]

    assert written[:2] == [str(miel), str(tmp_path / "chocolat/paper-world.yml")]
    settings = YAML().load(miel)
    hiding = settings["anticheat"]["anti-xray"]
    assert (settings["_version"], hiding["update-radius"]) == (31, 1)
    assert (hiding["enabled"], hiding["max-block-height"]) == (True, 320)
    assert "# Réglé à la main" in miel.read_text()
    assert "raw_gold_block" in hiding["hidden-blocks"]


@pytest.mark.parametrize("broken", ["anticheat: [", "anticheat: off", "- a list"])
def test_anti_xray_writes_nothing_if_a_file_cannot_be_read(running, tmp_path, broken):
    cookie = tmp_path / "cookie/paper-world.yml"
    cookie.parent.mkdir()
    cookie.write_text(broken)

    assert str(cookie) in running.run("anti-xray", tmp_path, status=1).stderr
    assert (cookie.read_text(), list(tmp_path.iterdir())) == (broken, [cookie.parent])
