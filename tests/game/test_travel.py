from minecake.text.voice import plain
from minecake.v1.travel_pb2 import EnterHubRequest
from tests.harness.proxy import refusals_of
from tests.harness.waiting import refused


async def test_entering_a_world_lands_on_its_surface_and_the_hub_ends_mining(game):
    alice = await game.player(rank=4, world="miel")
    teleport = (await alice.run("/monde Chocolat")).actions[-1].teleport
    assert (teleport.space, teleport.x, teleport.y, teleport.z) == ("chocolat", 0.5, 253, 0.5)
    await alice.run("/world 1")
    await alice.dig(1)
    await alice.call(EnterHubRequest)
    assert refusals_of(await game.proxy.send(alice.at(1))) == {0: "NOT_IN_WORLD"}
    assert (await alice.run("/spawn")).actions[-1].HasField("teleport")


async def test_a_closed_world_names_its_rank_and_one_that_is_off_is_unknown(game):
    alice = await game.player(rank=3)
    assert "Cupcake" in (await refused("RANK_TOO_LOW", alice.enter("chocolat"))).message
    await refused("UNKNOWN_WORLD", alice.enter("glace"))
    await refused("UNKNOWN_WORLD", alice.run("/world atlantis"))
    assert (await alice.profile()).space == ""
    slots = (await alice.run("/world")).menu.slots
    assert [(plain(slot.name), len(slot.clicks)) for slot in slots] == [
        ("Honey", 1),
        ("Chocolate", 0),
        ("Cookie Dough", 0),
    ]


async def test_switching_a_world_off_sends_its_players_to_the_hub(game):
    await game.apply(("worlds.yml", "    active: false\n", ""))
    alice = await game.player("Alice", rank=6, world="glace")
    bob = await game.player("Bob", world="miel")
    await game.apply()
    [notice] = await game.proxy.wait_for("notice")
    assert (notice.session, notice.reply.actions[-1].teleport.space) == (alice.session, "")
    assert [(await player.profile()).space for player in (alice, bob)] == ["", "miel"]
