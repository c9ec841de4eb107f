"""Batches that had to wait for the mining service are claimed together, as a bundle."""

import asyncio
import random
from collections import Counter
from decimal import Decimal

import pytest
from prometheus_client import REGISTRY

from minecake.base.refusal import Reason, RemoteRefusal
from minecake.modifiers import store
from minecake.modifiers.rules import SERVER, XP, Modifier
from tests.harness import configs
from tests.harness.proxy import DEEP, loot_of, refusals_of


async def behind_a_slow_claim(game, sends):
    """Send batches while a claim is held up, and return the answers and the number of claims.

    A refusal is returned as an answer.
    """
    before = REGISTRY.get_sample_value("minecake_bundle_batches_count")
    async with game.runtimes["mining"].mirror._lock:
        answers = asyncio.gather(*sends, return_exceptions=True)
        await asyncio.sleep(0.1)
    answers = await answers
    return answers, REGISTRY.get_sample_value("minecake_bundle_batches_count") - before


@pytest.fixture
async def crowd(new_game):
    """Return a game, the players of three game servers, and four unsent batches from each."""
    game = await new_game(configs.rates(20, 20, 20, 20, 10))
    dice = random.Random(1)
    async with game.runtimes["economy"].work() as work:  # XP is then rounded by luck
        await store.put(work.tx, SERVER, Modifier(XP, Decimal("1.37"), "test"))
        work.refresh_snapshot(SERVER)
    proxies = [await game.connect(f"server-{n}") for n in range(3)]
    groups = [
        [
            await game.player(f"{world}{n}", rank=8, world=world, proxy=proxy)
            for world in ("miel", "cookie", "chocolat")[: n + 1]
        ]
        for n, proxy in enumerate(proxies)
    ]

    def some_batch(group):
        swings = [one.at(dice.randrange(12), DEEP, dice.randrange(4)) for one in group * 3]
        swings.append(group[0].at(0, eye=(99, 0, 0)))
        dice.shuffle(swings)
        return group[0].proxy.batch(swings)

    return game, groups, [(group[0].proxy, some_batch(group)) for _ in range(4) for group in groups]


async def test_each_batch_of_a_bundle_gets_its_own_results(crowd):
    game, _, sent = crowd
    results, claims = await behind_a_slow_claim(game, (p.swing(batch) for p, batch in sent))
    assert claims < len(sent)
    assert all(list(refusals_of(one).values()) == ["OUT_OF_REACH"] for one in results)
    assert sum(sum(one.broken) for one in results) <= 3 * 16 * 3 * 4


async def test_a_bundle_resent_after_a_restart_gets_the_same_results_and_is_paid_once(crowd):
    game, groups, sent = crowd
    results, _ = await behind_a_slow_claim(game, (p.swing(batch) for p, batch in sent))
    await game.stop("mining")
    await game.start("mining")
    first = groups[0][0]
    fresh = first.proxy.batch([first.at(500)])
    again, _ = await behind_a_slow_claim(
        game, (p.swing(b) for p, b in [*sent, (first.proxy, fresh)])
    )
    assert again[:-1] == results
    held = sum([Counter(await one.items()) for group in groups for one in group], Counter())
    assert (held, await game.audit()) == (loot_of(*again), [])


async def test_a_bad_batch_fails_alone_and_the_speed_limit_runs_through_a_bundle(game):
    alice = await game.player(world="miel")
    game.clock.stop()
    batches = [game.proxy.batch([alice.at(x, z=z) for z in range(15)]) for x in range(6)]
    batches[2].time_ms -= 200_000
    batches[3].x.append(0)
    answers, _ = await behind_a_slow_claim(game, map(game.proxy.swing, batches))
    assert [
        Reason.Name(one.refusal.reason) if isinstance(one, RemoteRefusal) else sum(one.broken)
        for one in answers
    ] == [15, 15, "REASON_BATCH_EXPIRED", "REASON_MALFORMED", 10, 0]
