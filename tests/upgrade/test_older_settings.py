"""A configuration from an earlier release loads, with defaults that cost players nothing."""

import json

import pytest

from minecake.catalogue.build import catalogue
from minecake.catalogue.treasures import treasures
from minecake.config import commands
from minecake.config.commands import CommandsSettings
from minecake.config.outline import format_needed
from minecake.config.problems import ConfigError
from minecake.config.systems import is_on
from minecake_juice.moments.settings import JuiceSettings
from minecake_tools.services import SCHEMA
from tests.harness import configs
from tests.harness.waiting import refused
from tests.upgrade.harness.folders import BEFORE_GEAR, files_in, trees_of
from tests.upgrade.harness.releases import RELEASES

OLD = files_in(BEFORE_GEAR)


def with_edit(files, name, old, new):
    assert old.encode() in files[name]
    return files | {name: files[name].replace(old.encode(), new.encode(), 1)}


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_releases_folder_means_what_it_did_and_that_release_can_still_run_it(release):
    files = files_in(release.frozen / "config.zip")
    config = SCHEMA.load(files)
    assert SCHEMA.effective(config) == SCHEMA.effective(SCHEMA.read(trees_of(files)))
    assert format_needed(trees_of(files)) <= release.facts["format"]
    assert catalogue(config).rank(8).price.money == {"cookies": 15_000_000_000}


@pytest.mark.parametrize(
    "load",
    [
        SCHEMA.load,
        lambda files: SCHEMA.read(trees_of(files)),
        lambda files: SCHEMA.load(files | {"overlay.yml": b"{}"}),
    ],
    ids=["folder", "stored", "helm"],
)
def test_the_systems_that_a_configuration_predates_are_off(load):
    config = load(OLD)
    later = "gear", "gangs", "mines", "koth", "airdrops", "seasons"
    assert [is_on(config, system) for system in ("pets", *later)] == [True] + [False] * 6
    assert list(catalogue(config).currencies) == ["cookies", "tokens", "gems", "shards"]
    assert [one.id for one in treasures(config)][:4] == ["tokens", "gems", "shards", "key:vote"]


def test_absent_commands_and_moments_are_the_shipped_ones(config):
    old = SCHEMA.load(OLD)
    assert old[CommandsSettings].commands["gang"] == config[CommandsSettings].commands["gang"]
    assert old[JuiceSettings].moments["koth-start"] == config[JuiceSettings].moments["koth-start"]
    assert old[JuiceSettings].sounds["horn"] == config[JuiceSettings].sounds["horn"]


def test_a_releases_files_get_staffs_commands_unnamed_and_no_limit_on_new_accounts():
    old = SCHEMA.load(files_in(RELEASES[0].frozen / "config.zip"))
    assert old[CommandsSettings].commands["rollback"].permission == "minecake.moderate"
    assert "rollback" not in old.trees["commands.yml"]["commands"]
    settings = SCHEMA.effective(old)
    assert (settings["airdrops"]["crates-per-player"], settings["airdrops"]["min-blocks"]) == (
        None,
        0,
    )
    assert (settings["koth"]["min-blocks"], settings["gangs"]["officer-daily-percent"]) == (0, None)


def test_a_default_never_takes_a_name_that_the_owner_uses():
    files = with_edit(OLD, "commands.yml", "[guide, rtp]", "[guide, g, koth]")
    commands = SCHEMA.load(files)[CommandsSettings].commands
    assert [commands[key].names for key in ("guide", "gang", "koth")] == [
        ("guide", "g", "koth"),
        ("gang",),
        ("minecake_koth",),
    ]


def test_the_defaults_refer_to_nothing_that_an_owner_may_have_removed():
    core = [
        "worlds",
        "resources",
        "craft",
        "ranks",
        "tools",
        "prestige",
        "events",
        "inventory",
        "sell",
        "commands",
        "juice",
    ]
    files = {
        name: OLD[name] for name in (*(f"{c}.yml" for c in core), "texts/fr.yml", "texts/en.yml")
    }
    files["currencies.yml"] = OLD["currencies.yml"].partition(b"  tokens:")[0]
    assert list(catalogue(SCHEMA.load(files)).currencies) == ["cookies"]


@pytest.mark.parametrize("file", ["gangs.yml", "sets.yml", "systems.yml", "ranks.yml"])
def test_a_file_that_went_missing_from_a_folder_is_still_reported(file):
    files = configs.edited()
    del files[file]
    with pytest.raises(ConfigError) as raised:
        SCHEMA.load(files)
    assert str(raised.value) == f"{file}: this file is missing"


async def test_services_start_and_play_on_an_older_stored_configuration(game):
    names = list(game.runtimes)
    await game.sql("UPDATE configs SET trees = $1", json.dumps(trees_of(OLD)))
    await game.stop(*names)
    await game.start(*names)
    alice = await game.player(world="miel", holding={"cookies": 2500, "miel:piece1": 1})
    await alice.dig(3)
    assert "Biscuit" in await alice.says("/rankup")
    await alice.wait_for("rank")
    assert "/gang" not in await alice.says("/help all")
    await refused("UNKNOWN_COMMAND", alice.run("/gang"))


def test_a_later_system_is_off_until_it_has_a_file_and_an_export_does_not_name_it():
    files = files_in(RELEASES[0].frozen / "config.zip")
    old = SCHEMA.load(files)
    assert is_on(old, "votes") is SCHEMA.effective(old)["systems"]["votes"] is False
    assert not is_on(SCHEMA.read(old.trees), "votes")
    assert is_on(SCHEMA.load(files | {"grades.yml": configs.edited()["grades.yml"]}), "grades")
    exported = SCHEMA.to_export(old.trees)
    assert format_needed({file: exported[file] for file in files}) == 1
    assert SCHEMA.normalized(exported) == old.trees


def test_a_later_command_gives_up_a_name_that_an_overlay_uses():
    overlay = b"commands: {commands: {balance: {names: [bal, stats]}, top: {names: [top, podium]}}}"
    config = SCHEMA.load({"overlay.yml": overlay})
    keys = [commands.key_of(config, name) for name in ("stats", "statistiques", "podium")]
    assert keys == ["balance", "stats", "top"]
