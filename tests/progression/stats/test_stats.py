import pytest

from minecake.v1.stats_pb2 import GetStatsRequest
from tests.harness import configs
from tests.harness.deeds import counted
from tests.harness.waiting import refused

HALVES = configs.rates(common=50, rare=50, diabetic="0.000009")


async def test_finds_are_shown_beside_the_odds_whether_they_were_kept_or_sold(new_game):
    game = await new_game(HALVES, at="2027-01-05T10:00Z")
    alice = await game.player(world="miel")
    await alice.dig(40)
    game.clock.skip(300)
    await alice.run("/autosell on")
    sold = await alice.dig(40, x=5)
    await counted(game, alice)
    stats = await game.proxy.api.call(GetStatsRequest(player="alice"))
    _, rare, *_, diabetic = stats.finds
    assert (stats.blocks, stats.played_ms) == (80, 300_000)
    assert sum(one.found for one in stats.finds) == 80
    sold_rares = sum(sum(loot.amounts) for loot in sold.loot if loot.item == "miel:rare")
    assert rare.found == (await alice.items())["miel:rare"] + sold_rares
    assert (rare.expected, diabetic.expected) == pytest.approx((40, 80 * 9e-8), rel=1e-3)

    bob = await game.proxy.join("Bob", locale="fr_fr")
    said = await bob.says("/stats Alice")
    assert "Temps de jeu : 5 min · Blocs cassés : 80" in said
    assert "Ambre de ruche : 0, contre 0,0000072 en moyenne (1 bloc sur 11 111 111)" in said
    await refused("UNKNOWN_PLAYER", bob.run("/stats Personne"))
