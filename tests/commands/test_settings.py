"""An operator changes settings, goes back to earlier ones and migrates, from the command line."""

from tests.harness import configs
from tests.harness.configs import rank_inserted


def test_a_plain_up_keeps_what_players_depend_on_and_announces_any_replacement(shell, tmp_path):
    nine = configs.write(tmp_path / "nine", configs.edited(*rank_inserted("divin", before=None)))
    shipped = configs.write(tmp_path / "shipped", configs.edited())
    assert "there is no database" in shell.run("migrate", status=1).stderr
    assert shell.up() == ""
    assert shell.json("migrate")["applied"] == []
    assert "rollback 1" in shell.run("config", "apply", nine, "--note", "a ninth rank").stdout
    shell.run("play", "Ada", "/solde")
    shell.run("admin", "set-rank", "Ada", "9")
    refused = shell.run("config", "apply", shipped, status=1).stderr
    assert "replaces it for Ada" in refused
    assert "--force" in refused
    shell.down()

    assert "up to date" in shell.run("migrate").stdout
    assert "replaces it for Ada" in shell.run("up", "--config", shipped, status=1).stderr
    assert "Kept configuration version 2, since players depend on it" in shell.up()
    assert shell.json("admin", "show", "Ada")["rank"] == 9
    shell.down()

    said = shell.up("--force")
    assert "Replaced configuration version 2 with the shipped files." in said
    assert "To go back: minecake config rollback 2" in said
    assert "given back to Ada" in shell.run("config", "rollback", "2").stdout
    versions = shell.json("config", "history")["versions"]
    assert [(one["version"], one["note"]) for one in versions] == [
        (1, ""),
        (2, "a ninth rank"),
        (3, "the shipped files"),
        (4, ""),
    ]
    assert versions[2]["operator"] == "minecake up"


def test_an_older_download_is_shown_then_imported(running, tmp_path):
    running.run("config", "export", tmp_path / "yesterday")
    copy = (tmp_path / "yesterday/worlds.yml").rename(tmp_path / "worlds - Copie.yml")
    running.run("admin", "world", "set", "miel", "hardness=2")
    said = running.run("config", "import", copy).stdout
    assert "worlds.yml has changed since that download" in said
    assert said.index("worlds.worlds.miel.hardness") < said.index("Running configuration version")
