"""Each lead is tried with a bot that cheats and one that does not. Neither is a person."""

import random

import pytest

from minecake.admin.v1.moderation_pb2 import DismissLeadRequest, ListLeadsRequest
from minecake.catalogue.kinds import Block
from tests.harness import configs
from tests.harness.gangs import gang
from tests.harness.moderation import MORNING, as_staff, hand_over
from tests.harness.proxy import DEEP
from tests.harness.waiting import refused

SURFACE = 319


@pytest.fixture
async def game(new_game):
    return await new_game(configs.rates(30, 1, "0.1"), at=MORNING)


@pytest.fixture
async def bots(game):
    return [await game.player(name, world="miel") for name in ("Cheat", "Fair")]


async def leads(game):
    await game.run_jobs("mining", "progression")
    return (await game.admin.call(ListLeadsRequest())).leads


async def raised(game):
    return [(lead.name, lead.kind) for lead in await leads(game)]


def on_the_surface(bot, x, z):
    """Build a swing that any client could make, at the block under the bot's feet."""
    return bot.at(x, SURFACE, z, eye=(x + 0.5, SURFACE + 2.6, z + 0.5), pitch=90)


async def mine_each_minute(game, counts_by_bot, minutes_apart=1):
    for minute, counts in enumerate(zip(*counts_by_bot.values(), strict=True)):
        swings = [
            on_the_surface(bot, minute, 60 * row + z)
            for row, (bot, count) in enumerate(zip(counts_by_bot, counts, strict=True))
            for z in range(count)
        ]
        assert not (await game.proxy.send(*swings)).refused
        game.clock.skip(60 * minutes_apart)


async def test_hours_without_a_pause(game, bots):
    cheat, fair = bots
    with_a_break = [3] * 30 + [0] * 2 + [3] * 30
    await mine_each_minute(game, {cheat: [3] * 62, fair: with_a_break}, minutes_apart=4)
    [lead] = await leads(game)
    assert (lead.name, lead.texts["en"]) == (
        "Cheat",
        "Mined for 4 h 5 min without a five-minute pause.",
    )
    assert lead.values


async def test_the_same_number_of_swings_every_minute(game, bots):
    cheat, fair = bots
    rng = random.Random(1)
    await mine_each_minute(game, {cheat: [40] * 9, fair: [rng.randint(30, 40) for _ in range(9)]})
    [lead] = await leads(game)
    assert (lead.name, lead.kind, lead.values[:10]) == ("Cheat", "steady", [40] * 9 + [0])


async def test_swings_through_rock(game, bots):
    cheat, fair = bots
    for round_ in range(6):
        through_rock = [cheat.at(2 * round_, z=2 * z) for z in range(40)]
        lagging = [fair.at(2 * round_, z=-9), *(on_the_surface(fair, round_, z) for z in range(39))]
        await game.proxy.send(*through_rock, *lagging)
        game.clock.skip(3)
    [lead] = await leads(game)
    assert (lead.name, lead.texts["en"]) == ("Cheat", "Made 240 implausible swings, out of 240.")


async def test_digging_straight_to_hidden_ores(game, bots):
    """Both dig tunnels of the same length. One turns towards each Rare that it cannot see."""
    cheat, fair = bots
    terrain = cheat.terrain()
    ores = []
    for x in range(0, 96, 2):
        ores += [(x, z) for z in range(4, 96) if await terrain.block(x, DEEP, z) >= Block.RARE]
    tunnels = {cheat: ores[:30], fair: [(-9 - 2 * n, 50) for n in range(30)]}
    for nth in range(30):
        ends = {bot: own[nth : nth + 1] for bot, own in tunnels.items()}
        swings = [
            bot.at(x, z=z - n) for bot, own in ends.items() for x, z in own for n in (3, 2, 1, 0)
        ]
        assert not (await game.proxy.send(*swings)).refused
        game.clock.skip(1)
    assert await raised(game) == [("Cheat", "hidden-ores")]


async def test_a_bot_that_picks_the_ores_that_it_can_see_raises_no_lead(game, bots):
    _, fair = bots
    terrain = fair.terrain()
    for x in range(48):
        ores = [z for z in range(96) if await terrain.block(x, DEEP, z) >= Block.RARE]
        await game.proxy.send(*(fair.at(x, z=z) for z in ores), fair.at(x, z=-5))
        game.clock.skip(1)
    assert (await fair.items())["miel:rare"] > 15
    assert await raised(game) == []


async def test_an_account_that_only_feeds_another(game):
    [saver] = await gang(game, "CRM", "Saver")
    names = "Cheat", "Fair", "Lender", "Main"
    cheat, fair, lender, main = [await game.player(name) for name in names]
    for _ in range(3):
        for name in ("Cheat", "Fair", "Lender", "Saver"):
            await game.give(name, "cookies", 90_000)
        await game.give("Cheat", "miel:common", 500)
        await cheat.run("/pay Main 85000")
        await hand_over(cheat, main, "miel:common", 500)
        await fair.run("/pay Main 20000")
        await lender.run("/pay Main 90000")
        await main.run("/pay Lender 80000")
        await saver.run("/gang deposit 90000")
        game.clock.skip(86_400 / 4)
    [lead] = await leads(game)
    assert (lead.name, lead.kind, lead.other_name) == ("Cheat", "feeder", "Main")
    assert (sum(lead.values), sum(lead.references)) == (256_500, 271_500)


async def test_a_lead_sanctions_nobody_and_once_dismissed_needs_new_evidence(game, bots):
    cheat, mod = bots
    await mine_each_minute(game, {cheat: [40] * 6})
    [lead] = await leads(game)
    shown = await game.show("Cheat")
    assert (shown.frozen, shown.HasField("ban"), shown.server) == (False, False, "survival-1")
    assert "Cheat Made 40 swings a minute, to within 0, for 6 min. ██████▁" in await as_staff(
        mod, "/leads"
    )
    await as_staff(mod, f"/leads dismiss {lead.id} watched them")
    await refused("GONE", game.admin.call(DismissLeadRequest(id=lead.id)))
    await mine_each_minute(game, {cheat: [1]})
    assert await raised(game) == []
    game.clock.skip(3600)
    await mine_each_minute(game, {cheat: [40] * 6})
    assert await raised(game) == [("Cheat", "steady")]
