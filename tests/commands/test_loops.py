"""A bot that plays the loop of vials gains or loses what the balance tool says.

To take luck and time out, every swing finds the same, and a vial lasts 60 swings. Prices are
scaled with what a vial's time brings, so each pays back just as it does in the real game.
"""

import re
from collections import Counter

import pytest

from minecake.base.amounts import MILLI
from minecake_economy.boosts.settings import BoostsSettings
from minecake_economy.shop.settings import ShopSettings
from minecake_tools.balance.loops import loops
from minecake_tools.balance.miners import Miner, offers
from tests.harness import configs
from tests.harness.gangs import gang
from tests.tools.balance.test_loops import first_release

SWINGS = 60
SCALES = {"gems": 900 / 135, "shards": 180 / 13.5}
QUICK = (
    ("currencies.yml", "mined: 0.05\n", "mined: 100\n"),
    ("currencies.yml", "mined: 0.005\n", "mined: 20\n"),
    ("fragments.yml", "mined: 0.0004", f"mined: {configs.NEVER}"),  # one would add 5 %
    ("tools.yml", "per-second: 20", "per-second: 1"),
    ("tools.yml", "burst: 40", f"burst: {SWINGS}"),
    ("boosts.yml", "multiplier: 3, minutes: 15", "multiplier: 3, minutes: 1"),
)
DRINKS = {"themselves": ("", 1), "their gang": ("gang", 2), "the server": ("server", 5)}


def like(real):
    """Return the edits that give the quick game this one's ceiling, and only its loop's offers."""
    shop = configs.edited()["shop.yml"].decode()
    edits = list(QUICK)
    for line, item in re.findall(r'^(  "(vial:\w+)".*)$', shop, re.MULTILINE):
        offer = real[ShopSettings].offers[item]
        in_loop = item in ("vial:gems3", "vial:shards3")
        price = round(offer.price / MILLI * SCALES[offer.currency]) if in_loop else "1000M"
        edits.append(
            ("shop.yml", line, f'  "{item}": {{price: {price}, currency: {offer.currency}}}')
        )
    if not real[BoostsSettings].ceiling:
        edits.append(("boosts.yml", "ceiling: 9", ""))
    return edits


@pytest.mark.parametrize(
    ("real", "holders", "pays"), [(first_release, 3, True), (configs.load, 2, False)]
)
async def test_a_bot_that_plays_the_loop_agrees_with_the_tool(new_game, real, holders, pays):
    edits = like(real())
    game = await new_game(*edits, treasures=True, at="2040-05-20T12:00Z")
    [bot] = await gang(game, "LOOP", "Bot", rank=8, world="miel")
    drinks = dict(list(DRINKS.items())[:holders])
    vials = sum(count for _, count in drinks.values())
    for currency in SCALES:
        await game.give("Bot", currency, "100M")

    async def round_at(x, *, boosted):
        before = await bot.balances()
        for gain in SCALES if boosted else ():
            await bot.run(f"/shop vial:{gain}3 {vials}")
            for word, _ in drinks.values():
                await bot.run(f"/boost {gain} 3 {word}")
        await bot.dig(SWINGS, x=x)
        game.clock.skip(SWINGS)
        after = await bot.balances()
        return {gain: float(after[gain]) - float(before[gain]) for gain in SCALES}

    rounds = [await round_at(x, boosted=True) for x in (0, 10)]
    plain = await round_at(20, boosted=False)
    played = {gain: sum(one[gain] - plain[gain] for one in rounds) / 2 for gain in SCALES}

    config = configs.load(*edits)
    miner = Miner(config, is_equipped=False)
    steps = {
        step.action: step for step in [*offers(config), *(h for _, h in miner.boosted_hours())]
    }
    predicted = Counter()
    for gain, paid_in in (("gems", "shards"), ("shards", "gems")):
        hour = steps["drink " + " and ".join(f"vial:{gain}3 for {whom}" for whom in drinks)]
        price = steps[f"buy vial:{gain}3 with {paid_in}"].takes[paid_in]
        predicted[gain] += float(hour.gives[gain] / 60)
        predicted[paid_in] -= float(hour.takes[f"vial:{gain}3"] * price / 60)
    assert played == pytest.approx(predicted)
    assert all(profit > 0 for profit in played.values()) == pays
    assert any(loops(config, [miner])) == pays
