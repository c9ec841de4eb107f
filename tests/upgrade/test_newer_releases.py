"""Today's replicas go on serving beside those of a later release, and wait for earlier ones."""

import copy
import json

import asyncpg
import pytest

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.admin.v1.books_pb2 import GetLogRequest
from minecake.admin.v1.social_pb2 import StartAirdropRequest, StartKothRequest
from minecake.config import outline
from minecake.infra import inbox
from minecake.infra.migrate import NEWER_SETTINGS
from minecake.internal.v1.inbox_pb2 import Announcement, Milestone
from minecake.v1.airdrop_pb2 import GetAirdropRequest
from minecake.v1.inventory_pb2 import DropRequest, ListDroppedRequest, PickUpRequest
from minecake.v1.koth_pb2 import GetKothRequest
from minecake_tools.services import SCHEMA
from tests.harness import configs
from tests.harness.configs import switched_on
from tests.harness.proxy import chat_of
from tests.harness.waiting import eventually
from tests.upgrade.harness import dumps

FASTER_REGROWTH = "worlds.yml", "regrowth-seconds: 1800", "regrowth-seconds: 900"


async def store(game, change):
    """Store the next version as a later release would."""
    [(version, text)] = await game.sql("SELECT version, trees FROM configs ORDER BY 1 DESC LIMIT 1")
    change(trees := json.loads(text))
    insert = "INSERT INTO configs (version, trees, applied_at) VALUES ($1, $2, now())"
    await game.sql(insert, version + 1, json.dumps(trees))
    return pb.Applied(version=version + 1)


def add_duels(trees):
    trees["systems.yml"]["duels"] = "on"
    trees["duels.yml"] = {"daily": "3"}
    trees["commands.yml"]["commands"]["duels"] = {"names": ["duels"]}
    trees["juice.yml"]["moments"]["duel"] = {"level": "5", "plays": []}
    trees["ranks.yml"]["ranks"][1]["unlocks"].append("duels")
    trees["worlds.yml"]["worlds"][0]["weather"] = "honey rain"
    trees["texts/en.yml"]["travel"]["hub"] = "You have {duels} duels left."
    trees["resources.yml"]["rarities"]["common"]["price"] = "3"


async def test_a_replica_ignores_the_settings_that_it_does_not_know(rich_game):
    alice = await rich_game.player(world="miel")
    await rich_game.running(await store(rich_game, add_duels))
    await alice.dig(2)
    await alice.run("/sell")
    assert await alice.cookies() == "6"
    assert await alice.says("/hub") == "You are in the hub."
    assert "duels" not in await alice.says("/help all")


async def test_a_replica_keeps_its_last_good_version_whole_even_through_a_restart(rich_game):
    def beyond_today(trees):
        trees["resources.yml"]["rarities"]["common"]["price"] = "3"
        trees["tools.yml"]["tiers"]["miette"] |= {"width": "9", "height": "9"}

    game, alice = rich_game, await rich_game.player(world="miel")
    await store(game, beyond_today)
    await game.stop("mining", "economy")
    await game.start("mining", "economy")
    await alice.dig(2)
    await alice.run("/sell")
    assert await alice.cookies() == "2"
    assert {runtime.config.current.version for runtime in game.runtimes.values()} == {1}

    await game.admin.call(pb.RegenerateWorldRequest(key="miel"))
    await eventually(lambda: any("regenerated" in notice for notice in alice.notices()))
    assert (await game.apply()).version == 3


async def test_a_column_can_be_added_to_any_table_under_running_services(new_game):
    game = await new_game(switched_on("koth"), switched_on("airdrops"), at="2027-06-01T09:40+02:00")
    await game.admin.call(StartKothRequest())

    async def use_the_tables(name):
        player = await game.player(name, holding={"cookies": "1M", "miel:rare": 2})
        for line in (
            "/ah sell miel:rare 1 5",
            "/ah",
            "/mine buy",
            "/mine",
            "/gear epee buy",
            "/gear",
        ):
            await player.run(line)
        stack = (await player.call(DropRequest, item="miel:rare")).stack
        assert len((await game.proxy.api.call(ListDroppedRequest(server="survival-1"))).stacks) == 1
        await player.call(PickUpRequest, stack=stack.id)
        await game.admin.call(StartAirdropRequest())
        await game.account(name, "viewer")
        assert (await game.proxy.api.call(GetAirdropRequest())).crates
        assert (await game.proxy.api.call(GetKothRequest())).koth.running

    await use_the_tables("ada")
    for table in await dumps.columns(game.environment.postgres_url):
        await game.sql(f"ALTER TABLE {table} ADD added_later integer NOT NULL DEFAULT 7")
    await use_the_tables("ben")
    assert await game.audit() == []


async def test_juice_skips_an_unknown_moment_and_plays_the_others(game):
    alice = await game.player()
    async with game.runtimes["admin"].work() as work:
        whose = {"at_ms": work.now_ms, "holder": await game.holder("Alice"), "player_name": "Alice"}
        for kind in ("duel", "prestige"):
            milestone = Milestone(kind=kind, number=1, multiplier="1.02", **whose)
            await inbox.put(work.tx, milestone, work.now_ms)
            await inbox.put(work.tx, Announcement(milestone=milestone), work.now_ms)
    await alice.wait_for("prestige")
    assert "Alice" in chat_of(*await alice.wait_for("announcement"))[0]


@pytest.fixture
async def older_mining(game, monkeypatch):
    """Stand for an older replica, which knows every setting but `summary-seconds`."""
    known = copy.deepcopy(SCHEMA.outline)
    del known["sell.yml"]["summary-seconds"]
    await game.apply(("sell.yml", "summary-seconds: 60", ""))
    game.base += (("sell.yml", "summary-seconds: 60", "# summary"),)
    monkeypatch.setattr(outline, "released", lambda _: known)
    named = {"application_name": "minecake-mining"}
    connection = await asyncpg.connect(game.environment.postgres_url, server_settings=named)
    yield connection
    await connection.close()


async def with_a_new_setting(game):
    files = configs.edited(*game.base, ("sell.yml", "# summary", "summary-seconds: 30 #"))
    return (await game.admin.call(pb.ApplyConfigRequest(files=files, note="shorter"))).applied


async def is_fenced(game):
    return bool(await game.sql("SELECT FROM migrations WHERE name = $1", NEWER_SETTINGS))


async def test_a_new_setting_waits_for_the_last_older_replica(game, older_mining):
    assert (await game.apply(FASTER_REGROWTH)).version == 3
    waiting = await with_a_new_setting(game)
    assert (waiting.version, list(waiting.waiting_for)) == (3, ["mining"])
    history = await game.admin.call(pb.ListConfigVersionsRequest())
    assert (history.waiting.note, list(history.waiting.waiting_for)) == ("shorter", ["mining"])
    assert not await is_fenced(game)

    await older_mining.close()
    await game.running(pb.Applied(version=4))
    history = await game.admin.call(pb.ListConfigVersionsRequest())
    assert (history.versions[0].note, history.HasField("waiting")) == ("shorter", False)
    assert await is_fenced(game)
    await game.admin.call(pb.RollBackConfigRequest(version=3))
    assert not await is_fenced(game)


async def test_a_later_change_replaces_the_waiting_one_and_says_so(game, older_mining):
    await with_a_new_setting(game)
    applied = await game.apply(FASTER_REGROWTH)
    assert [one.kind for one in applied.consequences] == ["replaces-waiting"]
    assert not (await game.admin.call(pb.ListConfigVersionsRequest())).HasField("waiting")


async def test_a_waiting_change_is_checked_again_before_it_is_made(game, older_mining):
    game.base += configs.NO_RABBIT
    await with_a_new_setting(game)
    await game.player(holding={"pet:lapin": 1})
    await older_mining.close()

    async def last_action():
        return (await game.admin.call(GetLogRequest())).entries[0].action == "DropWaitingConfig"

    await eventually(last_action)
    assert (await game.admin.call(pb.ExportConfigRequest())).version == 2
