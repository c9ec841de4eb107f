"""Batches that had to wait for the mining service are claimed together, as a bundle."""

import asyncio
import random
from collections import Counter
from decimal import Decimal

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


async def test_each_batch_of_a_bundle_gets_its_own_results_and_the_same_when_resent(new_game):
    game, dice = await new_game(configs.rates(20, 20, 20, 20, 10)), random.Random(1)
    async with game.runtimes["economy"].work() as work:  # XP is then rounded by luck
        await store.put(work.tx, SERVER, Modifier(XP, Decimal("1.37"), "test"))
        work.refresh_snapshot(SERVER)
    proxies = [await game.connect(f"server-{n}") for n in range(3)]
    crews = [
        [
            await game.player(f"{world}{n}", rank=8, world=world, proxy=proxy)
            for world in ("miel", "cookie", "chocolat")[: n + 1]
        ]
        for n, proxy in enumerate(proxies)
    ]

    def some_batch(crew):
        swings = [one.at(dice.randrange(12), DEEP, dice.randrange(4)) for one in crew * 3]
        swings.append(crew[0].at(0, eye=(99, 0, 0)))
        dice.shuffle(swings)
        return crew[0].proxy.batch(swings)

    sent = [(crew[0].proxy, some_batch(crew)) for _ in range(4) for crew in crews]
    results, claims = await behind_a_slow_claim(game, (p.swing(batch) for p, batch in sent))
    assert claims < len(sent)
    assert all(list(refusals_of(one).values()) == ["OUT_OF_REACH"] for one in results)
    assert sum(sum(one.broken) for one in results) <= 3 * 16 * 3 * 4

    await game.stop("mining")
    await game.start("mining")
    fresh = proxies[0].batch([crews[0][0].at(500)])
    again, _ = await behind_a_slow_claim(
        game, (p.swing(b) for p, b in [*sent, (proxies[0], fresh)])
    )
    assert again[:-1] == results
    held = sum([Counter(await one.items()) for crew in crews for one in crew], Counter())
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
