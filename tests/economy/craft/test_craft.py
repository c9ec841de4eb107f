from minecake.text.translator import plain
from minecake.v1.craft_pb2 import CraftRequest
from tests.harness.waiting import refused, successes

RAW_PIECE3 = {"common": 7680, "rare": 112, "epic": 24, "legendary": 4, "diabetic": 1}


def raw_piece3(*worlds):
    return {f"{world}:{rarity}": n for world in worlds for rarity, n in RAW_PIECE3.items()}


async def test_resources_are_crafted_step_by_step_into_the_cake(game):
    worlds = "miel", "chocolat", "cookie"
    alice = await game.player(rank=6, holding=raw_piece3(*worlds))
    steps = {"ingot1": 120, "ingot2": 28, "ingot3": 6, "ingot4": 1, "piece1": 4, "piece2": 2}
    for world in worlds:
        for kind, count in steps.items():
            await alice.call(CraftRequest, item=f"{world}:{kind}", count=count)
        await alice.run(f"/craft {world}:piece3")
    assert "from 1 × Golden Hive, 1 × Chocolate Fountain" in await alice.says("/craft cake")
    assert await alice.items() == {"cake": 1}


async def test_max_crafts_all_that_fits_with_intermediates_if_asked(game):
    alice = await game.player(
        rank=2, holding={"miel:common": 800, "miel:rare": 9, "miel:ingot1": 1}
    )
    await refused("NOT_ENOUGH", alice.run("/craft miel:piece1 max"))
    made = await alice.call(CraftRequest, item="miel:piece1", max=True, intermediates=True)
    assert (made.count, made.used) == (2, {"miel:common": 704, "miel:rare": 8, "miel:ingot1": 1})
    await alice.run("/fabriquer lingot de miel max")
    assert await alice.items() == {
        "miel:common": 32,
        "miel:rare": 1,
        "miel:ingot1": 1,
        "miel:piece1": 2,
    }


async def test_a_refused_craft_says_what_is_missing_and_changes_nothing(game):
    stock = {"miel:common": 400, "miel:rare": 3, "chocolat:common": 64, "glace:common": 64}
    alice = await game.player(holding=stock)
    for line, reason, says in [
        ("ingot1 7", "NOT_ENOUGH", "48 × Honey Drop"),
        ("ingot1 1000T", "NOT_ENOUGH", "Honey Drop"),
        ("piece1 1 auto", "NOT_ENOUGH", "1 × Beeswax"),
        ("ingot1 0", "INVALID_AMOUNT", "more than zero"),
        ("ingot3", "RANK_TOO_LOW", "Biscuit"),
        ("chocolat:ingot1", "RANK_TOO_LOW", "Cupcake"),
        ("glace:ingot1", "NOT_CRAFTABLE", "Sugar Ingot"),
        ("miel:rare", "NOT_CRAFTABLE", "mined"),
        ("sword", "UNKNOWN_ITEM", "sword"),
    ]:
        assert says in (await refused(reason, alice.run(f"/craft {line}"))).message
    await refused("INVALID_AMOUNT", alice.call(CraftRequest, item="miel:ingot1", count=0))
    assert await alice.items() == stock


async def test_of_two_crafts_at_once_one_succeeds(game):
    alice = await game.player(holding={"miel:common": 100})
    await game.start("economy 2")
    assert len(await successes(*(alice.run("/craft miel:ingot1") for _ in range(6)))) == 1
    assert await alice.items() == {"miel:common": 36, "miel:ingot1": 1}


async def test_the_menu_has_a_row_for_each_world_and_its_clicks_craft(game):
    alice = await game.player(rank=2, holding={"miel:common": 130})
    menu = (await alice.run("/craft")).menu
    slots = {slot.index: slot for slot in menu.slots}
    assert list(slots) == [*range(1, 8), *range(10, 17), *range(19, 26), 31]
    assert plain(slots[1].lore[0]) == "✔ Honey Drop  You have: 130 / 64"
    assert (plain(slots[10].lore[0]), slots[10].clicks) == ("Rank needed: Cupcake", [])
    await alice.run(slots[1].clicks[1].command)
    assert await alice.items() == {"miel:common": 2, "miel:ingot1": 2}
    assert "2 / 64" in (await alice.run(menu.refresh_command)).menu.slots[0].lore[0]


async def test_the_cake_follows_the_worlds_that_are_active(game):
    await game.apply(("worlds.yml", "    active: false\n", ""))
    alice = await game.player(rank=6, holding=raw_piece3("miel", "chocolat", "cookie"))
    assert "Red Sugar" in (await refused("NOT_ENOUGH", alice.run("/craft cake auto"))).message
