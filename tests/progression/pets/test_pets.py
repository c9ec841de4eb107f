from minecake.v1.pet_pb2 import GetPetsRequest
from tests.harness.configs import ALL_COMMON, EVERY_BLOCK
from tests.harness.proxy import loot_of
from tests.harness.waiting import eventually, refused


async def test_only_the_active_pet_grows_and_its_bonus_with_it(new_game):
    quick = ("pets.yml", "blocks-per-level: 10 000", "blocks-per-level: 3")
    game = await new_game(ALL_COMMON, EVERY_BLOCK, quick)
    alice = await game.player(world="miel", holding={"pet:souris": 1, "pet:lapin": 1})
    await alice.dig(5, x=9)
    await alice.run("/pet lapin")
    await alice.run("/pet souris")
    await alice.dig(9)
    await alice.items()
    await game.run_jobs("progression")
    await eventually(lambda: "Sugar Mouse is now level 3!" in alice.notices())
    pets = {pet.key: (pet.level, pet.blocks) for pet in (await alice.call(GetPetsRequest)).pets}
    assert pets == {"souris": (3, 9), "lapin": (1, 0)}
    assert loot_of(await alice.dig(1, x=1))["tokens"] == 1030
    await refused("NOT_ENOUGH", alice.run("/pet licorne"))
