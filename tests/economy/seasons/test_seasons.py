import pytest

from minecake.text.translator import plain
from minecake.v1.gear_pb2 import GetGearRequest
from minecake.v1.screen_pb2 import GetScreenRequest
from minecake.v1.season_pb2 import BuyInSeasonRequest
from tests.harness.configs import ROOMY, switched_on
from tests.harness.gangs import gang
from tests.harness.gear import RICH, ascend
from tests.harness.proxy import loot_of
from tests.harness.waiting import eventually, refused, successes

SEASONS = switched_on("seasons")


def always_found(currency_colour, chance):
    return (
        "currencies.yml",
        f'{currency_colour}", mined: {chance}',
        f'{currency_colour}", mined: 100',
    )


async def test_new_years_currency_is_mined_from_its_first_midnight_to_its_last(new_game):
    game = await new_game(SEASONS, always_found("#E8C8FF", 0.2), at="2027-12-26T23:59:59+01:00")
    ada = await game.player("Ada", world="miel")
    lanes = iter(range(100))

    async def found_at(instant):
        game.clock.skip_to(instant)
        return loot_of(await ada.dig(1, x=next(lanes))).get("confettis", 0)

    assert await found_at("2027-12-26T23:59:59+01:00") == 0
    closed = await refused("OUT_OF_SEASON", ada.run("/confettis buy key:vote"))
    assert closed.message == "The New Year shop is closed. It opens on 27 December."
    assert await found_at("2027-12-27T00:00+01:00") == 1000
    await game.give("Ada", "confettis", 1400)
    await ada.click("/confetti", "Sparkling")
    await ada.run("/skin nouvel_an")
    assert await found_at("2028-01-01T00:00+01:00") == 1150
    assert await found_at("2028-01-07T23:59:59+01:00") == 1150
    assert await found_at("2028-01-08T00:00+01:00") == 0
    assert (await ada.balances())["confettis"] == "403.3"


async def test_a_seasons_shop_stays_open_a_week_longer(new_game):
    game = await new_game(SEASONS, at="2028-01-08T00:00+01:00")
    ada = await game.player("Ada", holding={"confettis": "403.3"})
    game.clock.skip_to("2028-01-14T23:59:59+01:00")
    assert await ada.says("/confettis solde") == (
        "Over. Its shop is open until 14 January\nConfetti: ✺ 403.3"
    )
    await ada.run("/season nouvel an buy vote key")
    game.clock.skip(1)
    await refused("OUT_OF_SEASON", ada.run("/confettis buy key:vote"))
    assert (await ada.balances())["confettis"] == "203.3"
    assert "Pumpkins" not in await ada.says("/balance")


async def test_easter_moves_and_starts_once_on_the_day_that_clocks_change(new_game):
    game = await new_game(SEASONS, always_found("#F7E463", 0.15), at="2027-03-20T23:00+01:00")
    await game.start("economy 2")
    ada = await game.player("Ada", world="miel")

    def easters():
        """Saint-Patrick, which runs at first, may be announced too."""
        titles = [plain(f.title.title) for m in ada.moments("season") for f in m.flourishes]
        return titles.count("Easter")

    for lane, (instant, eggs) in enumerate(
        {
            "2027-03-21T00:00+01:00": 1000,
            "2027-04-04T23:59:59+02:00": 1000,  # Easter was on 28 March, when summer time began
            "2027-04-05T00:00+02:00": 0,
            "2028-03-28T12:00+02:00": 0,
            "2028-04-16T12:00+02:00": 1000,
        }.items()
    ):
        game.clock.skip_to(instant)
        assert loot_of(await ada.dig(1, x=lane)).get("oeufs", 0) == eggs
        if not lane:
            await game.run_jobs("economy")
            await eventually(easters)
    await game.run_jobs("economy")
    await eventually(lambda: easters() > 1)
    assert easters() == 2


@pytest.fixture
async def scythe(new_game):
    """Ada has bought a Halloween scythe. Return the game, her, and the piece's id."""
    game = await new_game(SEASONS, at="2027-10-20T12:00+02:00")
    ada = await game.player("Ada", holding={"citrouilles": 4500, "gems": 500, "shards": 300})
    bought = await ada.call(BuyInSeasonRequest, season="halloween", item="halloween:faux")
    return game, ada, bought.gear


async def test_a_piece_is_awakened_once_and_needs_its_ascension(scythe):
    game, ada, piece = scythe
    await refused("RANK_TOO_LOW", ada.run(f"/gear {piece} awaken execution"))
    await ascend(game, "Ada", 25)
    assert len(await successes(*(ada.run(f"/gear {piece} awaken execution") for _ in "ab"))) == 1
    assert (await ada.balances())["shards"] == "150"


async def test_a_piece_is_listed_only_by_its_owner_once_it_is_unbound(scythe):
    game, ada, piece = scythe
    bob = await game.player("Bob")
    short = piece[piece.index("#") :]
    assert "unbind" in (await refused("BOUND", ada.run(f"/ah sell {short} 900"))).message
    assert len(await successes(*(ada.run(f"/gear {short} unbind") for _ in "ab"))) == 1
    await refused("UNKNOWN_ITEM", bob.run(f"/ah sell {piece} 1"))
    await ada.run(f"/ah sell {short} 900")
    await refused("UNKNOWN_ITEM", ada.run(f"/gear {short} enchant morsure_accrue"))


async def test_a_piece_that_is_sold_keeps_its_enchants_and_awakenings(scythe):
    game, ada, piece = scythe
    bob = await game.player("Bob", holding={"cookies": 900})
    await ada.run("/citrouilles acheter faux")
    await refused("OUT_OF_SEASON", ada.run("/coeurs buy faux"))
    await ascend(game, "Ada", 25)
    await ada.run(f"/gear {piece} enchant morsure accrue 4")
    await ada.run(f"/gear {piece} awaken execution")
    await ada.click(f"/gear {piece}", "Soul Harvest")
    await ada.run(f"/gear {piece} unbind")
    await ada.run(f"/ah sell {piece} 900")
    [lot, *_] = (await bob.run("/ah search scythe")).menu.slots
    assert "☠ Deeper Bite IV 16 % more damage" in map(plain, lot.lore)
    await bob.run((await bob.run(lot.clicks[0].command)).menu.slots[0].clicks[0].command)

    [now_bobs], [adas_other] = [(await p.call(GetGearRequest)).gear for p in (bob, ada)]
    assert (now_bobs.gear, now_bobs.enchants[0].level) == (piece, 4)
    assert now_bobs.awakenings == ["execution", "moisson_des_ames"]
    assert (adas_other.enchants[0].level, adas_other.bound) == (0, True)
    assert len((await bob.call(GetScreenRequest)).screen.gear.items[0].powers) == 3
    assert await ada.balances() == {"cookies": "855", "citrouilles": "220"}
    assert "Halloween Scythe #" in await bob.says("/history")


@pytest.mark.parametrize("locale", ["fr_fr", "en_gb"])
async def test_every_menu_opens_and_each_of_its_clicks_is_understood(new_game, locale):
    on = map(switched_on, ("seasons", "koth", "airdrops"))
    game = await new_game(*on, ROOMY, at="2027-02-10T12:02+01:00")
    await gang(game, "CAKE", "Ada", "Bob", rank=8)
    for asset, amount in (RICH | {"coeurs": "1M", "vial:xp1": 9}).items():
        await game.give("Ada", asset, amount)
    await ascend(game, "Ada", 35)
    ada = await game.proxy.join("Ada", locale=locale)
    for line in ("/season", "/coeurs", "/gear", "/gear arc", "/gear arc", "/gear #1", "/mine"):
        await ada.click_through(line)
    for line in ("/mine", "/mine compose", "/boost", "/gang"):
        await ada.click_through(line)
    for line in ("/koth", "/airdrop", "/gang info", "/gang history", "/coeurs top", "/help all"):
        assert "{" not in await ada.says(line)
    assert await ada.complete("/coeurs buy saint_valentin:f") == ["saint_valentin:faux"]


async def test_the_first_of_a_month_is_an_ordinal_in_french(new_game):
    game = await new_game(SEASONS, at="2028-01-20T12:00+01:00")
    ada = await game.proxy.join("Ada", locale="fr_fr")
    closed = await refused("OUT_OF_SEASON", ada.run("/cœurs acheter clé de vote"))
    assert plain(closed.text).endswith("Elle ouvre le 1er février.")
