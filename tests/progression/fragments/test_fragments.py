from tests.harness.waiting import successes


async def test_fragments_merge_three_by_three_up_to_level_five(game):
    alice = await game.player(holding={"fragment:xp1": 245, "fragment:gems4": 2})
    assert len(await successes(*(alice.run("/fragment fusion") for _ in range(3)))) == 1
    assert await alice.items() == {"fragment:xp1": 2, "fragment:xp5": 3, "fragment:gems4": 2}
    assert "XP × 1.25\n" in await alice.says("/multi")
