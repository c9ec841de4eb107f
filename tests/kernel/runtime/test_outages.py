"""Services and servers go away, and Redis comes back with less than it had."""

import asyncio
import shutil
import signal

import numpy as np
import pytest

from minecake.catalogue.kinds import Block
from tests.harness.proxy import DEEP, refusals_of
from tests.harness.waiting import eventually, refused


@pytest.fixture
def game(rich_game):
    return rich_game


async def fails_as_unknown(game, call):
    game.proxy.api.patience_seconds = 0
    await refused("UNAVAILABLE", call)
    game.proxy.api.patience_seconds = 15


async def new_epoch(player, number=2):
    async def entered():
        await player.enter()
        return player.space.epoch == number

    await eventually(entered)


async def test_players_keep_mining_with_only_the_gateway_mining_nats_and_redis(game):
    alice = await game.player(world="miel")
    await game.stop("economy", "progression", "juice", "world")
    await game.servers["postgres"].child.stop(signal.SIGQUIT)
    assert (await alice.dig(5)).broken == [1] * 5
    await fails_as_unknown(game, alice.run("/sell"))

    await game.servers["postgres"].child.start()
    await game.start("economy", "progression", "juice", "world")
    await alice.run("/sell")
    assert await alice.cookies() == "5"


@pytest.mark.parametrize("server", ["nats", "redis"])
async def test_batches_fail_while_a_server_is_dead_and_their_resend_is_paid(game, server):
    alice = await game.player(world="miel")
    await alice.dig(1, x=0)
    await game.servers[server].child.stop(signal.SIGKILL)
    batch = game.proxy.batch([alice.at(0), alice.at(1)])
    await fails_as_unknown(game, game.proxy.swing(batch))

    await game.servers[server].child.start()
    assert (await game.proxy.swing(batch)).broken == [0, 1]
    assert await alice.items() == {"miel:common": 2}


async def test_batches_held_back_by_an_outage_are_not_too_fast_when_resent(game):
    alice = await game.player(world="miel")
    await game.stop("mining")
    sending = []
    for tick in range(150):
        sending.append(asyncio.create_task(game.proxy.send(alice.at(tick))))
        await asyncio.sleep(0.001)
        game.clock.skip(0.05)
        if tick == 120:
            await game.start("mining")
    assert [results.broken for results in await asyncio.gather(*sending)] == [[1]] * 150


async def test_an_emptied_redis_costs_the_holes_and_nothing_else(game):
    alice = await game.player(rank=2, world="miel")
    await alice.run("/autosell on")
    await game.proxy.subscribe("miel", [(0, 0)])
    batch = game.proxy.batch([alice.at(0)])
    await game.proxy.swing(batch)
    await game.runtimes["mining"].keyspace.redis.flushall()

    await eventually(lambda: 2 in [resync.epoch for resync in game.proxy.received("resync")])
    await refused("BATCH_EXPIRED", game.proxy.swing(batch))
    game.clock.skip(6)  # a batch from after the loss cannot have run before it
    assert refusals_of(await game.proxy.send(alice.at(0))) == {0: "STALE_EPOCH"}
    await new_epoch(alice)
    assert (await alice.dig(1)).broken == [2]
    assert await alice.cookies() == "4.4"
    assert await game.sql("SELECT space FROM epochs WHERE number > 1") == [("miel",)]


@pytest.mark.parametrize("settled", [True, False], ids=["paid", "still in JetStream"])
async def test_redis_back_from_an_older_save_gives_no_ore_twice(game, tmp_path, settled):
    redis = game.servers["redis"].child
    data = redis.log.parents[1] / "redis"
    alice, bob = [await game.player(name, world="miel") for name in ("Alice", "Bob")]
    await alice.dig(1, x=0)
    await redis.stop()
    shutil.copytree(data, tmp_path / "older")
    await redis.start()
    if not settled:
        await game.stop("economy")
    await alice.dig(1, x=1)
    await bob.leave()

    async def is_paid():
        return not (await game.runtimes["mining"].gains.state()).messages

    if settled:
        await eventually(is_paid)
    await redis.stop(signal.SIGKILL)
    shutil.rmtree(data)
    shutil.copytree(tmp_path / "older", data)
    await redis.start()

    await refused("BATCH_EXPIRED", alice.dig(1, x=1))
    await new_epoch(alice)
    results = await game.proxy.send(alice.at(5), bob.at(6, epoch=2))
    assert results.broken == [1, 0]  # Bob's session did not come back with the save
    if not settled:
        await game.start("economy")
    assert await alice.items() == {"miel:common": 3}


async def test_a_call_that_could_not_reach_redis_is_finished_by_its_resend(game):
    alice = await game.player(world="miel")
    await game.servers["redis"].child.stop()
    await fails_as_unknown(game, alice.run("/autosell common", request_id="toggle"))
    await game.servers["redis"].child.start()
    await alice.run("/autosell common", request_id="toggle")
    await alice.dig(1)
    assert await alice.cookies() == "1"


async def test_a_lost_block_change_makes_subscribers_read_again(game, monkeypatch):
    alice = await game.player(world="miel")
    terrain = alice.terrain()
    assert await terrain.block(0, DEEP, 0) == Block.COMMON

    async def dropped(*_):
        pass

    monkeypatch.setattr(game.runtimes["mining"].bus, "publish", dropped)
    await alice.dig(1)
    await game.proxy.wait_for("resync")
    assert await terrain.block(0, DEEP, 0) == Block.AIR


async def test_two_replicas_cannot_regrow_the_same_claim(game):
    alice = await game.player(world="miel")
    terrain = game.runtimes["world"].terrain
    await alice.dig(1)
    [seen_by_both] = await terrain.due(["miel"], game.clock.now_ms(), 1)
    nobody = np.zeros(0, np.int64)
    assert await terrain.regrow(seen_by_both, nobody)
    assert (await alice.dig(1)).broken == [1]
    assert await terrain.regrow(seen_by_both, nobody) is None
    assert await alice.terrain().block(0, DEEP, 0) == Block.AIR


async def test_a_database_from_a_backup_never_reuses_the_terrain_that_redis_has(game):
    alice = await game.player(world="miel")
    await game.apply(regenerate=True)
    await new_epoch(alice)
    await alice.dig(1)
    await game.sql("DELETE FROM epochs WHERE number = 2")
    await new_epoch(alice, 3)
    assert (await alice.dig(1)).broken == [1]
