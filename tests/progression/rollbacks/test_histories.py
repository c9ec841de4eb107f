"""Random histories are played on the real services, and one player is then rolled back."""

import random

import pytest

from tests.harness.gangs import gang
from tests.harness.moderation import (
    afternoon,
    hand_over,
    preview,
    progress,
    reverse,
    roll_back,
    trade,
    worth,
)
from tests.harness.waiting import refused, successes

CIRCLE = "Ann", "Ben", "Cy", "Di"
STRANGERS = "Eve", "Flo"
"""These only deal with each other, and Eve also buys from the circle at a fair price."""
MOVES = 70


async def play(game, rng, players, *, can_spend):
    async def dig(one, other):
        await one.enter()
        await one.dig(rng.randint(1, 20), x=rng.randrange(-400, 400))
        await one.run("/hub")

    def command(line):
        def run(one, other):
            name = other.joined.profile.name
            return one.run(line.format(other=name, few=rng.randint(1, 9), some=rng.randint(1, 300)))

        return run

    moves = [
        dig,
        lambda one, other: game.give(one.joined.profile.name, "cookies", rng.randint(1, 500)),
        *[command("/pay {other} {some}")] * 3,
        command("/sell miel:common {few}"),
        command("/craft miel:ingot1"),
        command("/gang deposit {some}"),
        command("/gang withdraw {few}"),
        command("/ah sell miel:common {few} {some}"),
        command("/enchant xp 1"),
        lambda one, other: hand_over(one, other, "miel:common", rng.randint(1, 30)),
        lambda one, other: trade(one, other, "miel:common", 1, rng.randint(50, 300)),
    ]
    fair = [
        lambda one, other: trade(one, other, "miel:common", 7, rng.randint(7, 21)),
        lambda one, other: trade(one, players["Eve"], "miel:common", 3, 5),
        command("/eat miel:piece2"),
        lambda one, other: hand_over(one, other, "miel:piece2", rng.randint(1, 3)),
    ]
    for _ in range(MOVES):
        names = rng.sample(STRANGERS if rng.random() < 0.2 else CIRCLE, 2)
        move = rng.choice(moves + fair if can_spend and names[0] in CIRCLE else moves)
        await successes(move(*map(players.get, names)))
        game.clock.skip(rng.randint(1, 240))


@pytest.mark.parametrize("seed", range(4))
async def test_the_books_balance_bystanders_are_unchanged_and_the_reversal_is_exact(game, seed):
    rng = random.Random(seed)
    members = await gang(game, "CRM", *rng.sample(CIRCLE, 4))
    players = {one.joined.profile.name: one for one in members}
    for name in STRANGERS:
        players[name] = await game.player(name)
    for name, player in players.items():
        await successes(player.run("/gang promote Ann"))
        for asset in ("cookies", "miel:common", "tokens"):
            await game.give(name, asset, rng.randint(1, 600))
        await game.give(name, "miel:piece2", 1)
    afternoon(game)
    before, had = await worth(game), await progress(game, "Ann")

    can_spend = seed % 2
    await game.give("Ann", "cookies", 1000)
    await game.give("Ann", "miel:piece2", 5)
    await play(game, rng, players, can_spend=can_spend)
    for player in players.values():
        await player.cookies()  # which settles their mining
    played = await worth(game)
    bought = {name: await progress(game, name) for name in players}

    plan = await preview(game)
    done = await roll_back(game)
    after = await worth(game)
    assert done.plan == plan
    assert await game.audit() == []
    assert after != played
    changed = {one.account.name for one in plan.outcomes if one.changes}
    assert changed == {name for name in played | after if played.get(name) != after.get(name)}
    assert changed.isdisjoint(STRANGERS)
    assert {name: await progress(game, name) for name in players} == bought | {"Ann": had}
    if not can_spend:
        assert after["Ann"] == before["Ann"]
    await refused("ALREADY", roll_back(game))

    await reverse(game, done)
    assert await worth(game) == played
    assert {name: await progress(game, name) for name in players} == bought
    assert await preview(game) == plan
