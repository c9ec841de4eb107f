"""A swing that was acknowledged is paid exactly once."""

import asyncio

import numpy as np
import pytest

from minecake.admin.v1.books_pb2 import (
    AuditRequest,
    DiscardParkedGainsRequest,
    ReplayParkedGainsRequest,
)
from minecake.base.columns import pack
from minecake.infra import subjects
from minecake.internal.v1.swings_pb2 import GainColumn, Gains
from minecake_economy.settling import backlog
from minecake_economy.settling.settler import Settler
from tests.harness.configs import ALL_COMMON
from tests.harness.proxy import loot_of
from tests.harness.waiting import eventually, refused, successes


@pytest.fixture
async def game(new_game):
    """Nothing is settled unless a command or the test asks."""
    return await new_game(ALL_COMMON, settle_seconds=60)


async def sweep(game):
    await Settler(game.runtimes["economy"]).sweep()


async def buffered(game):
    return (await game.runtimes["mining"].gains.state()).messages


async def publish(game, batch_id, lines, at_ms=None):
    columns = [
        GainColumn(asset=asset, holders=pack(np.array([holder])), amounts=pack(np.array([amount])))
        for holder, asset, amount in lines
    ]
    gains = Gains(batch_id=batch_id, at_ms=at_ms or game.clock.now_ms(), columns=columns)
    await game.runtimes["mining"].gains.add_all([gains.SerializeToString()])


async def test_a_command_settles_its_own_player_and_the_sweep_pays_the_rest_once(game):
    alice, bob = [await game.player(name, world="miel") for name in ("Alice", "Bob")]
    await game.proxy.send(alice.at(0), bob.at(1))
    assert await alice.items() == {"miel:common": 1}
    assert await game.sql("SELECT DISTINCT holder FROM balances") == [(await game.holder("Alice"),)]
    await game.proxy.send(alice.at(2), bob.at(3))
    await sweep(game)
    assert await buffered(game) == 0
    assert await alice.items() == await bob.items() == {"miel:common": 2}


async def test_replicas_settling_at_once_never_pay_twice(new_game):
    game = await new_game(ALL_COMMON, settle_seconds=0.01)
    await game.start("economy 2", "economy 3")
    miners = [await game.player(f"M{n}", world="miel") for n in range(4)]

    async def mine_and_check(x, miner):
        for z in range(25):
            batch = game.proxy.batch([miner.at(x, z=z)])
            for _ in range(2):
                await game.proxy.swing(batch)
            assert await miner.items() == {"miel:common": z + 1}

    await asyncio.gather(*(mine_and_check(x, miner) for x, miner in enumerate(miners)))
    assert await game.audit() == []


async def test_a_batch_claimed_but_never_stored_is_paid_by_its_resend(game, monkeypatch):
    alice = await game.player(rank=8, world="miel")
    batch = game.proxy.batch([alice.at(0)])

    async def dies(_):
        raise ConnectionError

    monkeypatch.setattr(game.runtimes["mining"].gains, "add_all", dies)
    game.proxy.api.patience_seconds = 0
    await refused("UNAVAILABLE", game.proxy.swing(batch))
    game.proxy.api.patience_seconds = 15
    assert await alice.items() == {}

    await game.stop("mining")
    await game.start("mining")
    results = await game.proxy.swing(batch)
    assert results.broken == [15]
    assert await alice.items() == loot_of(results)


async def test_a_backlog_larger_than_a_replica_holds_is_paid_before_a_command(game, monkeypatch):
    monkeypatch.setattr(backlog, "MAX_BYTES", 1)
    monkeypatch.setattr("minecake.infra.gains._PAGE", 4)
    alice = await game.player(world="miel")
    for x in range(15):
        await alice.dig(1, x=x)
    assert await alice.items() == {"miel:common": 15}


async def test_a_command_does_not_wait_for_others_long_backlog_to_be_paid(game):
    alice, _ = await game.player(), await game.player("Bob")
    hers, his = await game.holder("Alice"), await game.holder("Bob")
    for n in range(1100):
        await publish(game, f"c{n}", [(his, "item/cake", 1)])
    await publish(game, "last", [(hers, "item/cake", 2)])
    assert await alice.items() == {"cake": 2}
    assert await game.sql("SELECT holder FROM balances") == [(hers,)]
    await sweep(game)
    assert await game.sql("SELECT amount FROM balances ORDER BY holder") == [(2,), (1100,)]


async def test_what_cannot_be_applied_is_parked_alone_and_reported(game):
    game.expect("gains parked")
    alice = await game.player(holding={"cake": 10**15})
    holder, mining = await game.holder("Alice"), game.runtimes["mining"]
    await mining.bus.client.jetstream().publish(mining.bus.subject(subjects.GAINS), b"\xff\xff")
    await publish(
        game, "a", [(holder, "item/cake", 1), (999, "item/cake", 1), (holder, "item/miel:rare", 2)]
    )
    await sweep(game)
    await sweep(game)
    assert await alice.items() == {"cake": 10**15, "miel:rare": 2}
    assert len(await game.audit()) == 3
    assert await buffered(game) == 0

    garbage, *lines = (await game.admin.call(AuditRequest())).parked
    for number in (garbage, *lines, 12345):
        await refused("NOT_POSSIBLE", game.admin.call(ReplayParkedGainsRequest(id=number)))
    await alice.run("/sell cake 1")
    replays = (game.admin.call(ReplayParkedGainsRequest(id=number)) for number in lines * 2)
    assert [done.credits for done in await successes(*replays)] == [1]
    assert (await alice.items())["cake"] == 10**15
    for number in (await game.admin.call(AuditRequest())).parked:
        await game.admin.call(DiscardParkedGainsRequest(id=number))
    assert await game.audit() == []


async def test_gains_whose_sum_passes_64_bits_are_parked_and_do_not_wrap_round(game):
    game.expect("gains parked", "cannot be given")
    alice, holder = await game.player(), await game.holder("Alice")
    await publish(game, "huge", [(holder, "item/cake", 2**62)] * 4 + [(holder, "item/cake", 1)])
    await publish(game, "usual", [(holder, "item/miel:rare", 3)])
    assert await alice.items() == {"miel:rare": 3}
    assert f"cannot be given {2**63 - 1} of" in (await game.audit())[0]


async def test_ids_are_pruned_by_progress_and_a_copy_from_before_is_never_paid(game):
    game.expect("gains parked", "came too late")
    alice, first_ms = await game.player(), game.clock.now_ms()
    line = [(await game.holder("Alice"), "item/cake", 1)]
    await publish(game, "old", line, first_ms)
    await sweep(game)
    game.clock.skip(3600)
    await sweep(game)
    assert await game.sql("SELECT id FROM gain_batches") == [("old",)]

    await publish(game, "new", line)
    await sweep(game)
    assert await game.sql("SELECT id FROM gain_batches") == [("new",)]
    await publish(game, "old", line, first_ms)
    assert await alice.items() == {"cake": 2}
    assert "came too late" in (await game.audit())[0]


async def test_a_stream_that_starts_its_sequences_again_loses_nothing_new(game):
    alice, mining = await game.player(world="miel"), game.runtimes["mining"]
    await alice.dig(1, x=0)
    assert await alice.items() == {"miel:common": 1}
    await mining.bus.client.jetstream().delete_stream(f"{game.environment.namespace}_gains")
    await mining.gains.declare()
    await alice.dig(1, x=1)
    await alice.dig(1, x=2)
    assert await alice.items() == {"miel:common": 3}


async def test_a_nearly_full_buffer_stops_claims_until_economy_is_back(new_game):
    game = await new_game(ALL_COMMON, gains_max_bytes=64 * 1024)
    alice = await game.player(world="miel")
    await game.stop("economy")
    mined = 0
    while (await game.runtimes["mining"].gains.state()).bytes < 0.8 * 64 * 1024:
        game.clock.skip(2)
        mined += sum((await alice.dig(40, x=mined // 40)).broken)
    await game.runtimes["mining"].gains.measure()

    game.proxy.api.patience_seconds = 0
    await refused("UNAVAILABLE", game.proxy.send(alice.at(-1)))
    game.proxy.api.patience_seconds = 15
    game.clock.skip(2)
    await game.start("economy")
    assert (await alice.dig(1, x=-1)).broken == [1]
    assert await alice.items() == {"miel:common": mined + 1}


async def test_gains_reach_postgres_with_no_command(new_game):
    game = await new_game(ALL_COMMON, settle_seconds=0.05)
    await (await game.player(world="miel")).dig(3)
    query = "SELECT amount FROM balances WHERE asset = 'item/miel:common'"
    assert await eventually(lambda: game.sql(query)) == [(3,)]
