"""The balance tool's prediction holds for a bot that plays."""

import itertools

import pytest

from minecake.catalogue.build import catalogue
from minecake_admin.forecast.climb import climb
from tests.harness import configs

# No drop is rare enough for luck to move a rank by much more than 2 %.
SHORT_CLIMB = (
    configs.rates(common=40, rare=8, epic=2),
    ("craft.yml", "base: 64", "base: 256"),
    ("ranks.yml", "cookies: 15 000", "cookies: 2 000"),
    ("ranks.yml", "cookies: 60 000", "cookies: 200 000"),
    ("ranks.yml", '"1:piece3": 1', '"1:piece1": 1'),
    ("tools.yml", "double: 5}", "double: 50}"),
    ("tools.yml", "burst: 40", "burst: 200"),
)
STRIDE = 200


async def test_a_bot_climbs_in_the_swings_that_were_predicted(new_game):
    game, config = await new_game(*SHORT_CLIMB), configs.load(*SHORT_CLIMB, *configs.NO_GUIDANCE)
    bot, tunnels = await game.player(world="miel"), itertools.count(-1500, 3)

    async def is_ready_for(goal):
        """Sell what a rank does not need, then tell whether the bot can afford that rank."""
        needs, held = catalogue(config).broken_down(goal.price.items, {}), await bot.items()
        for item, count in held.items():
            if count > needs[item]:
                await bot.run(f"/sell {item} {count - needs[item]}")
        has_items = all(held.get(item, 0) >= count for item, count in needs.items())
        return has_items and float(await bot.cookies()) * 1000 >= goal.price.money["cookies"]

    played = []
    for goal in catalogue(config).ranks[1:4]:
        played.append(0)
        while not await is_ready_for(goal):
            game.clock.skip(STRIDE / 20)
            await bot.dig(STRIDE, x=next(tunnels))
            played[-1] += STRIDE
        await bot.run(f"/craft {next(iter(goal.price.items))} 1 auto")
        await bot.run("/rankup")

    predicted = list(climb(config, last_rank=4))
    assert [step.held_back_by for step in predicted] == ["miel:common", "miel:common", "cookies"]
    # The bot looks up only after each stride, so it is half of one late on average.
    assert played == pytest.approx([step.swings + STRIDE / 2 for step in predicted], rel=0.12)
    assert sum(played) == pytest.approx(sum(step.swings for step in predicted), rel=0.06)
    assert predicted[-1].total_hours * 3600 == pytest.approx(sum(played) / 20, rel=0.06)
