"""This plays the tutorial's feature. test_new_feature.py runs it in a copy that registers it."""

from pathlib import Path

import pytest

from minecake.admin.v1.catalogue_pb2 import ApplyConfigRequest
from minecake.config.problems import ConfigError
from minecake_tools.services import SCHEMA
from tests.harness import configs
from tests.harness.console import Browser
from tests.harness.waiting import eventually, refused

MEDALS = (Path(__file__).parents[2] / "examples/medals/medals.yml").read_bytes()


@pytest.fixture
async def medal_game(game):
    files = configs.edited(*game.base) | {"medals.yml": MEDALS}
    await game.running((await game.admin.call(ApplyConfigRequest(files=files))).applied)
    return game


async def earn_a_medal(game):
    alice = await game.player(holding={"miel:common": 1000})
    await alice.run("/craft miel:ingot1")
    await alice.run("/craft miel:ingot1")
    await eventually(lambda: "You have earned Apprentice's Medal!" in alice.notices())
    return alice


async def test_it_is_off_in_a_game_that_lacks_its_file(game):
    alice = await game.player()
    await refused("UNKNOWN_COMMAND", alice.run("/medals"))


def test_its_check_names_the_file_the_line_and_the_cause():
    mistaken = MEDALS.replace(b"miel:ingot1", b"miel:lingot1")
    with pytest.raises(ConfigError, match=r"medals\.yml:8: .*did you mean 'miel:ingot1'"):
        SCHEMA.load(configs.edited() | {"medals.yml": mistaken})


async def test_its_command_answers_in_the_players_language(medal_game):
    zoe = await medal_game.proxy.join("Zoe", locale="fr_fr")
    assert (await zoe.says("/medailles")).startswith("✘ Médaille de l'apprenti : fabrique")


async def test_crafts_earn_its_item_once(medal_game):
    await medal_game.start("progression 2")
    alice = await earn_a_medal(medal_game)
    await medal_game.run_jobs("progression")
    assert (await alice.items())["medal:apprenti"] == 1
    assert await alice.says("/medals") == "✔ Apprentice's Medal"


async def test_its_perk_raises_what_a_sale_pays(medal_game):
    alice = await earn_a_medal(medal_game)
    await medal_game.give("Alice", "miel:rare", 10)
    bob = await medal_game.player("Bob", holding={"miel:rare": 10})
    for player in alice, bob:
        await player.run("/sell miel:rare")
    assert int(await alice.cookies()) * 10 == int(await bob.cookies()) * 11 > 0


async def test_its_line_is_in_the_console(medal_game):
    await earn_a_medal(medal_game)
    await medal_game.account("owner", "admin")
    browser = Browser(medal_game.runtimes["admin"].url)
    async with browser.http:
        await browser.log_in("owner")
        assert "1 medal held" in (await browser.get("/systems"))[2]
