from minecake.config.commands import CommandEntry, CommandsSettings, KnownCommand, hint
from minecake.v1.manifest_pb2 import GetManifestRequest
from tests.harness import configs
from tests.harness.waiting import refused


async def test_help_lists_every_command_and_each_name_in_the_manifest_answers(game):
    alice = await game.player()
    manifest = (await game.proxy.api.call(GetManifestRequest())).manifest
    lines = (await alice.says("/help all")).splitlines()[1:]
    assert sorted(line.split()[0] for line in lines) == sorted(
        f"/{command.shown_names['en']}" for command in manifest.commands if not command.permission
    )
    names = {command.key: command.names for command in manifest.commands}
    accented = {name for command in manifest.commands for name in command.accented_names}
    assert accented == {"réglages", "équipement"}
    assert {await alice.says(f" /{name.upper()} ") for name in names["balance"]} == {
        "Cookies: ꏢ 0\nTokens: ⛁ 0\nGems: ◆ 0\nShards: ✧ 0"
    }


async def test_an_unknown_empty_or_oversized_line(game):
    alice = await game.player()
    assert r"/\<red>fly" in (await refused("UNKNOWN_COMMAND", alice.run("/<red>fly"))).text
    await refused("UNKNOWN_COMMAND", alice.run(""))
    await refused("TOO_LARGE", alice.run("/pay " + "x" * 300))


async def test_completion_offers_commands_keywords_players_and_items(game):
    alice = await game.player(holding={"miel:rare": 1})
    await game.player("Bob")
    assert await alice.complete("/ran") == ["rank", "rankup"]
    assert await alice.complete("/rankup ") == ["max"]
    assert await alice.complete("/pay b") == ["Bob"]
    assert await alice.complete("/sell ") == ["all", "Beeswax"]
    assert await alice.complete("/craft ing") == ["Honey Ingot", "Wax Ingot"]
    assert await alice.complete("/world C") == ["Chocolate", "Cookie Dough"]
    assert await alice.complete("/nothing ") == []


async def test_the_owner_can_rename_a_command_and_ask_a_permission(game):
    alice = await game.player()
    await game.apply(("commands.yml", "[hub, spawn]}", "[lobby], permission: minecake.hub}"))
    await refused("UNKNOWN_COMMAND", alice.run("/hub"))
    await refused("FORBIDDEN", alice.run("/lobby"))
    assert "lobby" not in await alice.says("/help all")
    assert await alice.complete("/lo") == []
    assert (await alice.run("/lobby", permissions=["minecake.hub"])).actions


def test_the_shipped_file_names_each_command_as_its_manifest_does(config):
    declared = {
        command.key: CommandEntry.model_validate(command.default_entry)
        for command in config.registry.all(KnownCommand)
    }
    shipped = config.trees[CommandsSettings.file]["commands"]
    assert {key: CommandEntry.model_validate(entry) for key, entry in shipped.items()} == declared


def test_each_language_is_shown_its_own_name_unless_the_owner_chooses():
    def shown(entry):
        config = configs.load(("commands.yml", "{names: [sell, vendre]}", entry))
        return hint(config, "sell", "all").by_locale()

    assert shown("{names: [sell, vendre, s]}") == {"fr": "/vendre tout", "en": "/sell all"}
    assert shown("{names: [v, sell, vendre]}") == {"fr": "/v tout", "en": "/v all"}
    assert shown("{names: [sell, brader], shown: {fr: brader}}")["fr"] == "/brader tout"
