import pytest

from minecake.admin.v1.players_pb2 import FreezeRequest
from minecake.config.problems import ConfigError
from minecake.v1.daily_pb2 import ClaimDailyRequest
from minecake_tools.services import SCHEMA
from tests.harness.configs import switched_on
from tests.harness.deeds import counted, paid, told
from tests.harness.waiting import refused, successes

NO_MINIMUM = "daily.yml", "min-blocks: 100", "min-blocks: 0"


@pytest.fixture
async def game(new_game):
    """The clocks of Paris go forward on the night after this Saturday."""
    return await new_game(switched_on("daily"), NO_MINIMUM, at="2027-03-27T23:59:59+01:00")


async def test_of_many_claims_at_once_on_two_replicas_one_is_paid(game):
    await game.start("progression 2")
    alice = await game.player()
    [claimed] = await successes(*(alice.call(ClaimDailyRequest) for _ in range(6)))
    assert (claimed.streak, claimed.next_ms) == (1, game.clock.now_ms() + 1000)
    assert "next one comes in 1 s" in (await refused("NOT_POSSIBLE", alice.run("/daily"))).message
    assert await paid(game, "daily") == ["100"]


async def test_days_follow_the_games_wall_clock_and_a_missed_one_ends_the_streak(game):
    alice = await game.player()

    async def streak_at(instant):
        game.clock.skip_to(instant)
        claims = await successes(alice.call(ClaimDailyRequest))
        return claims[0].streak if claims else None

    assert await streak_at("2027-03-27T23:59:59+01:00") == 1
    assert await streak_at("2027-03-28T00:00:00+01:00") == 2
    assert await streak_at("2027-03-28T23:59:59+02:00") is None
    assert await streak_at("2027-03-29T00:00:00+02:00") == 3  # 23 hours after the last
    assert await streak_at("2027-10-31T00:00:00+02:00") == 1
    assert await streak_at("2027-10-31T23:30:00+01:00") is None  # over 24 hours after the last
    assert await paid(game, "daily") == ["100", "120", "140", "100"]


async def test_the_gift_suits_the_rank_and_the_seventh_day_has_a_bonus(game):
    alice = await game.player(rank=2)
    game.clock.skip(12 * 3600)
    for _ in range(8):
        said = await alice.says("/cadeau")
        game.clock.skip(24 * 3600)
    assert await paid(game, "daily") == ["500", "600", "700", "800", "900", "1000", "3500", "1000"]
    assert "Your streak: 8 days" in said


async def test_a_frozen_player_keeps_their_claim_and_is_reminded_when_they_come_back(game):
    alice = await game.player()
    await game.admin.call(FreezeRequest(player="Alice", frozen=True))
    await refused("FROZEN", alice.run("/daily"))
    await game.admin.call(FreezeRequest(player="Alice", frozen=False))
    await counted(game)
    assert not any("/daily" in line for line in alice.notices())
    alice = await game.player()
    await counted(game)
    await told(alice, "/daily")
    assert (await alice.call(ClaimDailyRequest)).streak == 1


async def test_an_account_must_have_mined(new_game):
    game = await new_game(switched_on("daily"), ("daily.yml", "blocks: 100", "blocks: 10"))
    alice = await game.player(world="miel")
    await alice.dig(9)
    assert "1 more block " in (await refused("NOT_ENOUGH", alice.run("/daily"))).message
    await alice.dig(1, x=5)
    assert (await alice.call(ClaimDailyRequest)).streak == 1


@pytest.mark.parametrize("overlay", ["{streak: [1, 1,2]}", "{gives: {cookies: [1,000, 2,500]}}"])
def test_a_comma_that_may_be_inside_a_number_is_refused(overlay):
    with pytest.raises(ConfigError, match="may be one number or two"):
        SCHEMA.load({"overlay.yml": f"daily: {overlay}".encode()})
