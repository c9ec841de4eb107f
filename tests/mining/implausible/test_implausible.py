from prometheus_client import REGISTRY

from tests.harness import configs
from tests.harness.proxy import DEEP, refusals_of

REFUSING = "tools.yml", "implausible: count", "implausible: refuse"


def from_above(player, x, z=0, **changes):
    """Build an honest swing at the surface."""
    top = player.space.surface_y
    aim = {"eye": (x + 0.5, top + 2.62, z + 0.5), "pitch": 90}
    return player.at(x, top, z, **aim | changes)


async def cheat(game, alice):
    """Send an honest swing, then one of each implausible kind, and return their results."""
    await game.run_jobs("mining")  # so that it knows which space she is in
    await game.place(alice, 0, alice.space.surface_y + 1)
    await game.runtimes["mining"].bus.client.flush()
    swings = from_above(alice, 0), alice.at(0, 310), from_above(alice, 3, pitch=-90)
    own = await alice.proxy.send(*swings, from_above(alice, 1000))
    other = await (await game.connect("elsewhere")).send(from_above(alice, 6))
    return own, other


async def counts_of(game, name):
    await game.run_jobs("mining")
    return {one.kind: one.swings for one in (await game.show(name)).implausible_swings}


async def test_by_default_they_are_paid_and_counted_for_their_player(game):
    alice, bob = [await game.player(name, world="miel") for name in ("Alice", "Bob")]
    series = "minecake_implausible_swings_total", {"kind": "facing-away"}
    before = REGISTRY.get_sample_value(*series)
    own, other = await cheat(game, alice)
    await game.proxy.send(from_above(bob, 9))

    assert (own.broken, other.broken) == ([1] * 4, [1])
    kinds = "through-rock", "facing-away", "far-from-position", "other-server"
    assert await counts_of(game, "Alice") == dict.fromkeys(kinds, 1)
    assert await counts_of(game, "Bob") == {}
    assert REGISTRY.get_sample_value(*series) == before + 1


async def test_the_owner_may_have_them_refused(new_game):
    game = await new_game(REFUSING)
    alice = await game.player(world="miel")
    own, other = await cheat(game, alice)
    assert own.broken == [1, 0, 0, 0]
    assert refusals_of(own) == dict.fromkeys((1, 2, 3), "IMPLAUSIBLE")
    assert refusals_of(other) == {0: "IMPLAUSIBLE"}
    assert await alice.terrain().block(0, 310, 0)
    assert sum((await counts_of(game, "Alice")).values()) == 4


async def test_a_shaft_that_is_dug_in_one_batch_is_in_sight_all_the_way_down(new_game):
    game = await new_game(REFUSING)
    alice = await game.player(world="miel")
    top = alice.space.surface_y
    shaft = [alice.at(0, y, eye=(0.5, y + 2.62, 0.5), pitch=90) for y in range(top, top - 30, -1)]
    assert (await game.proxy.send(*shaft)).broken == [1] * 30
    assert await counts_of(game, "Alice") == {}


async def test_a_refused_swing_opens_no_view_for_the_next(new_game):
    game = await new_game(REFUSING)
    alice = await game.player(world="miel")
    results = await game.proxy.send(*(alice.at(0, DEEP, z) for z in range(3)))
    assert refusals_of(results) == dict.fromkeys(range(3), "IMPLAUSIBLE")


async def test_a_resend_gets_its_first_answer_and_is_not_counted_again(new_game):
    game = await new_game(configs.ALL_COMMON, REFUSING)
    alice = await game.player(world="miel")
    batch = game.proxy.batch([alice.at(0), from_above(alice, 0)])
    first = await game.proxy.swing(batch)
    await game.apply(configs.ALL_COMMON)
    assert await game.proxy.swing(batch) == first
    assert await counts_of(game, "Alice") == {"through-rock": 1}
