"""Crates, grants, skins, fragments and the HUD."""

import itertools
import secrets

from minecake.admin.v1.access_pb2 import CreateKeyRequest
from minecake.admin.v1.endgame_pb2 import GetEndgameRequest, GrantRequest
from minecake.v1.crate_pb2 import GetCratesRequest, OpenCrateRequest
from minecake.v1.manifest_pb2 import GetManifestRequest
from minecake.v1.session_pb2 import UpdateSessionRequest
from minecake.v1.skin_pb2 import GetSkinsRequest
from minecake_tools.client.api import Api
from tests.harness.configs import EVERY_BLOCK
from tests.harness.waiting import eventually, refused, successes

VOTE = {"source": "votes", "reference": "17", "player": "alice", "asset": "key:vote", "amount": "1"}


async def test_a_key_opens_one_draw_at_the_odds_shown(game, monkeypatch):
    rolls = itertools.count()  # so every roll comes up equally often
    monkeypatch.setattr(secrets, "randbelow", lambda limit: next(rolls) % limit)
    alice = await game.player(rank=3, holding={"key:pet": 1000, "key:vote": 1})
    await refused("RANK_TOO_LOW", alice.run("/crate pet open"))
    alice = await game.player(rank=5)
    await refused("TOO_MANY", alice.call(OpenCrateRequest, crate="pet", count=101))
    for _ in range(10):
        await alice.run("/crate pet open max")
    await refused("NOT_ENOUGH", alice.run("/crate pet open"))
    held = await alice.items()
    _, crate = (await alice.call(GetCratesRequest)).crates
    assert sum(held[reward.gives] for reward in crate.rewards) == 1000
    assert [held[one.gives] for one in crate.rewards] == [10 * one.percent for one in crate.rewards]
    assert len(await successes(*(alice.run("/crate vote open") for _ in range(4)))) == 1
    assert await alice.wait_for("reward")


async def test_a_grant_is_credited_once_however_it_is_repeated(game):
    await (await game.player()).leave()
    key = await game.admin.call(CreateKeyRequest(name="votes", scopes=["grants"]))
    async with Api(game.runtimes["admin"].url, key.key) as site:
        answers = await successes(*(site.call(GrantRequest(**VOTE)) for _ in range(5)))
        assert sorted(answer.is_repeat for answer in answers) == [False] + [True] * 4
        game.clock.skip(400 * 24 * 3600)
        assert (await site.call(GrantRequest(**VOTE))).is_repeat
        await refused("ID_REUSED", site.call(GrantRequest(**VOTE | {"amount": "2"})))
        await refused("MALFORMED", site.call(GrantRequest(**VOTE | {"reference": ""})))
        await refused("UNKNOWN_PLAYER", site.call(GrantRequest(**VOTE | {"player": "nobody"})))
        await refused("FORBIDDEN", site.call(GetEndgameRequest()))
        await site.call(GrantRequest(**VOTE | {"source": "shop"}))
    assert (await game.show("Alice")).items == {"key:vote": 2}


async def test_a_skin_comes_from_a_milestone_or_from_a_scroll_that_is_then_spent(new_game):
    soon = ("skins.yml", "{tokens: 10 000}", "{tokens: 5}")
    game = await new_game(EVERY_BLOCK, soon)
    alice = await game.player(world="miel", holding={"tokens": 100, "scroll:menthe": 2})
    assert "(you have 0)" in (await refused("NOT_ENOUGH", alice.run("/skin sucre"))).message
    await refused("NOT_ENOUGH", alice.run("/skin violette"))
    await alice.dig(5)
    await alice.items()
    await game.run_jobs("progression")
    await eventually(lambda: "New skin: Icing Sugar /skin sucre" in alice.notices())
    assert len(await successes(*(alice.run("/skin menthe") for _ in range(3)))) == 3
    assert (await alice.items())["scroll:menthe"] == 1
    skins = await alice.call(GetSkinsRequest)
    assert (skins.unlocked, skins.worn) == (["menthe", "sucre"], "menthe")
    await alice.shown("pickaxe", lambda pickaxe: pickaxe.look.nexo == "skin_menthe")


async def test_fragments_merge_three_by_three_up_to_level_five(game):
    alice = await game.player(holding={"fragment:xp1": 245, "fragment:gems4": 2})
    assert len(await successes(*(alice.run("/fragment fusion") for _ in range(3)))) == 1
    assert await alice.items() == {"fragment:xp1": 2, "fragment:xp5": 3, "fragment:gems4": 2}
    assert "XP × 1.25\n" in await alice.says("/multi")


async def test_pills_follow_the_player_and_need_the_resource_pack(game):
    alice = await game.player(holding={"tokens": "2500.5", "gems": "1.25M", "pet:lapin": 1})
    await alice.run("/pet lapin")
    pills = await alice.shown("pills", lambda shown: "pet" in shown.names)
    expected = {"tokens": "2 500", "gems": "1.2M", "shards": "0", "pet": "Chocolate Bunny 1"}
    assert dict(zip(pills.names, pills.values, strict=True)) == expected
    styles = (await alice.proxy.api.call(GetManifestRequest())).manifest.pill_styles
    assert {style.name for style in styles if style.icon and style.colour} > set(expected)
    await alice.call(UpdateSessionRequest, no_resource_pack=True)
    await alice.shown("pills", lambda shown: not shown.names)
    named = await alice.shown("placeholders")
    assert dict(zip(named.names, named.values, strict=True)).items() > expected.items()
