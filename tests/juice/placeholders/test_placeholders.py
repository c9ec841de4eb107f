from minecake.admin.v1.endgame_pb2 import StartBoostRequest
from minecake.admin.v1.live_pb2 import StartEventRequest
from minecake.v1.placeholder_pb2 import GetPlaceholdersRequest
from tests.harness import configs
from tests.harness.waiting import eventually


def shows(player, **expected):
    def has_them(shown):
        return expected.items() <= dict(zip(shown.names, shown.values, strict=True)).items()

    return player.shown("placeholders", has_them)


async def test_the_next_rank_and_its_progress_follow_what_a_player_holds(game):
    alice, top = await game.player(), await game.player("Top", rank=8)
    await shows(alice, next_rank="Biscuit", next_rank_progress="0")
    await game.give("Alice", "miel:piece1", 5)
    await game.give("Alice", "cookies", "2499.9")
    await shows(alice, next_rank_progress="99")
    await game.give("Alice", "cookies", "0.1")
    await shows(alice, next_rank_progress="100")
    assert await shows(top, next_rank="", next_rank_progress="100")


async def test_the_multiplier_follows_what_starts_and_ends_for_an_idle_player(game):
    zoe = await game.proxy.join("Zoé", locale="fr_fr")
    await zoe.enter()
    await shows(zoe, multiplier="1", world="miel")
    await game.admin.call(StartBoostRequest(gain="cookies", multiplier="2.5", minutes="5"))
    await shows(zoe, multiplier="2,5")
    await game.admin.call(StartEventRequest(world="miel", multiplier="4", minutes="10"))
    await shows(zoe, multiplier="10")
    for multiplier in ("4", "1"):
        game.clock.skip(301)
        assert await shows(zoe, multiplier=multiplier)


async def test_jars_and_top_lists_are_the_same_for_everyone(new_game):
    game = await new_game(configs.ALL_COMMON, ("worlds.yml", "jar: 1M", "jar: 20"))
    alice = await game.player(world="miel", holding={"cookies": 1_500_000})
    await alice.dig(5)

    async def values(*prefixes):
        request = GetPlaceholdersRequest(locale="fr_fr", prefixes=prefixes)
        return dict((await game.proxy.api.call(request)).values)

    async def has_filled():
        return await values("jar_miel") == {"jar_miel": "25"}

    await eventually(has_filled)
    top = await values("top_cookies")
    assert (len(top), top["top_cookies_1_name"], top["top_cookies_2_name"]) == (20, "Alice", "")
    assert top["top_cookies_1_score"].startswith("1,5")
    assert {"top_level_10_score", "jar_cookie", "vote_party_goal"} <= (await values()).keys()
