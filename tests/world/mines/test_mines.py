import functools

import pytest

from minecake.catalogue.kinds import Block
from minecake.text.translator import plain
from minecake.v1 import mine_pb2 as pb
from minecake.v1 import reply_pb2
from minecake.v1.terrain_pb2 import VIEW_PLAYER, ReadChunksRequest
from tests.harness.configs import ALL_COMMON
from tests.harness.gangs import bank_of, gang
from tests.harness.proxy import loot_of, refusals_of
from tests.harness.waiting import eventually, refused

FAST = ("tools.yml", "burst: 40", "burst: 1000")
FREE = ("mines.yml", "amount: 250 000", "amount: 0")


async def visit(player, owner=""):
    player.space = (await player.call(pb.EnterMineRequest, owner=owner)).space
    return player


async def dig_tunnels(game, player, lanes):
    """Dig 5 × 3 tunnels from wall to wall, of 480 blocks each for a Gluctateur."""
    game.clock.skip(60)
    spots = [(5 * (lane % 6) - 14, 3 * (lane // 6) + 2) for lane in lanes]
    return await game.proxy.send(*(player.at(x, y, z) for x, y in spots for z in range(-16, 16)))


def taxes_of(results):
    return {tax.payee: sum(tax.amounts) for tax in results.taxes}


def last_teleport(player):
    mine = [one for one in player.proxy.received("notice") if one.session == player.session]
    moves = [a.teleport for one in mine for a in one.reply.actions if a.HasField("teleport")]
    return moves[-1] if moves else None


async def test_a_player_buys_one_mine_which_is_a_cube_of_the_first_world(new_game):
    game = await new_game(ALL_COMMON)
    ada = await game.player("Ada", rank=8, holding={"cookies": 250_000})
    await refused("UNKNOWN_WORLD", ada.run("/mine go"))
    await ada.click("/mine", "Buy a mine")
    await refused("ALREADY", ada.run("/mine buy"))
    assert await ada.balances() == {}
    space = (await visit(ada)).space
    assert (space.world, space.radius, space.surface_y - space.min_y) == ("miel", 16, 32)

    terrain = ada.terrain(VIEW_PLAYER)
    assert [await terrain.block(0, y, 0) for y in (32, 33)] == [Block.COMMON, Block.AIR]


async def test_a_mine_is_refilled_once_40_percent_is_left(new_game):
    game = await new_game(ALL_COMMON, FAST, FREE)
    ada = await game.player("Ada", rank=8)
    await ada.run("/mine buy")
    space = (await visit(ada)).space
    first = await dig_tunnels(game, ada, range(30))
    batch = game.proxy.batch([ada.at(-14, 20, z) for z in range(-16, 16)])
    sent = await game.proxy.swing(batch)
    almost = await dig_tunnels(
        game, ada, range(37, 47)
    )  # 19 680 blocks in all: one tunnel too many
    assert sum(sum(results.broken) for results in (first, sent, almost)) == 41 * 480
    teleport = await eventually(lambda: last_teleport(ada))
    assert (teleport.space, teleport.y, teleport.epoch > space.epoch) == (space.id, 33, True)
    assert await game.proxy.swing(batch) == sent  # a resend, from before the refill
    assert refusals_of(await game.proxy.send(ada.at(0, 32, 0))) == {0: "STALE_EPOCH"}
    assert (await ada.items())["miel:common"] == loot_of(first, sent, almost)["miel:common"]


async def test_nothing_regrows_in_a_mine_while_more_than_40_percent_is_left(new_game):
    game = await new_game(ALL_COMMON, FAST, FREE, ("worlds.yml", "seconds: 1800", "seconds: 1"))
    ada = await game.player("Ada", rank=8)
    await ada.run("/mine buy")
    await visit(ada)
    second = await dig_tunnels(game, ada, range(30))
    second_epoch = ada.space.epoch
    await dig_tunnels(game, ada, range(30, 40))
    assert sum(second.broken) == 30 * 480
    await game.run_jobs("world")
    assert await ada.terrain(VIEW_PLAYER).block(-14, 2, 0) == Block.AIR
    assert (await visit(ada)).space.epoch == second_epoch  # 41 % is left, and nothing regrew


async def test_an_upgrade_enlarges_the_mine_and_moves_its_miners_to_the_top(new_game):
    game = await new_game(ALL_COMMON, FAST, FREE)
    ada = await game.player("Ada", rank=8, holding={"tokens": 10_000})
    await ada.run("/mine buy")
    await visit(ada)
    game.clock.skip(60)
    await ada.run("/mine upgrade")
    await eventually(lambda: last_teleport(ada) and last_teleport(ada).y == 41)
    assert ((await visit(ada)).space.radius, await ada.balances()) == (20, {})


async def test_a_bad_composition_is_refused_with_its_cause(new_game):
    game = await new_game(FAST, FREE)
    ada = await game.player("Ada", rank=8, holding={"tokens": 100_000})
    await ada.run("/mine buy")
    causes = {
        "mass 60 common 30": "add up to 90 %",
        "mass 67 common 30 rare 3": "Beeswax cannot pass 2 %",
        "masse 40 % commune 60 %": "worth 0.6 on average. At its level, your mine stops at 0.44",
    }
    for shares, cause in causes.items():
        refusal = await refused("INVALID_COMPOSITION", ada.run(f"/mine compose miel {shares}"))
        assert cause in refusal.message
    await refused("INVALID_AMOUNT", ada.run("/mine compose miel mass 110 common -10"))
    await refused("UNKNOWN_ITEM", ada.run("/mine compose miel gold 100"))
    await refused("BAD_USAGE", ada.run("/mine compose miel mass 50 mass 50"))


async def test_a_composition_is_edited_in_the_menu_and_fills_the_mine(new_game):
    game = await new_game(FAST, FREE)
    ada = await game.player("Ada", rank=8, holding={"tokens": 100_000})
    await ada.run("/mine buy")
    await ada.click("/mine compose", "Honey Drop", reply_pb2.CLICK_KIND_RIGHT)
    await ada.click("/mine compose", "Beeswax")
    shares = (await ada.call(pb.GetMineRequest)).mine.shares
    assert (shares["mass"], shares["common"], shares["rare"]) == ("71.789", "27", "1.1")
    for _ in range(4):
        await ada.run("/mine upgrade")
    await refused("TOO_MANY", ada.run("/mine upgrade"))
    await ada.run("/mine compose miel mass=39,5 common=60 rare=0,5")
    loot = loot_of(await dig_tunnels(game, await visit(ada), range(20)))
    assert loot.keys() == {"miel:common", "miel:rare"}
    assert loot["miel:common"] == pytest.approx(9600 * 0.6 * 1.5, rel=0.06)


async def test_a_closed_mine_admits_only_its_members_and_ejects_one_who_is_removed(new_game):
    game = await new_game(FREE, ("mines.yml", "max-members: 7", "max-members: 1"))
    ada, bob = await game.player("Ada", rank=4), await game.player("Bob")
    await game.player("Cy")
    await ada.run("/mine buy")
    await refused("FORBIDDEN", bob.run("/mine visit ada"))
    await ada.run("/mine add bob")
    await refused("TOO_MANY", ada.run("/mine add cy"))
    assert plain((await bob.run("/mine list")).menu.slots[0].name) == "Ada"
    await visit(bob, "Ada")
    await ada.click("/mine", "Bob", reply_pb2.CLICK_KIND_RIGHT)
    await eventually(
        lambda: "That mine has closed to you: you are back in the hub." in bob.notices()
    )
    assert refusals_of(await game.proxy.send(bob.at(0, 32, 0))) == {0: "NOT_IN_WORLD"}


async def test_a_visitor_needs_the_rank_of_the_mines_world(new_game):
    game = await new_game(FREE)
    ada = await game.player("Ada", rank=4)
    bob = await game.player("Bob")
    await ada.run("/mine buy")
    await ada.run("/mine open")
    await visit(bob, "Ada")
    await refused("RANK_TOO_LOW", ada.run("/mine compose cookie"))
    await ada.run("/mine compose chocolat")
    game.clock.skip(60)

    async def is_out():
        return not (await bob.profile()).space

    await eventually(is_out)
    await refused("RANK_TOO_LOW", bob.run("/mine visit ada"))
    assert (await visit(ada)).space.world == "chocolat"


async def test_a_mine_that_does_not_exist_is_an_unknown_world(new_game):
    game = await new_game(FREE)
    ada = await game.player("Ada")
    await ada.run("/mine buy")
    await visit(ada)
    await refused("UNKNOWN_WORLD", game.proxy.api.call(ReadChunksRequest(space="mine-999")))
    both = await game.proxy.send(ada.at(0, 32, 0), ada.at(0, space="mine-999"))
    assert (both.broken[0] > 0, refusals_of(both)) == (True, {1: "UNKNOWN_WORLD"})


@pytest.fixture
async def open_mine(new_game):
    """Return a game, then Ada, her ally and Bob of another gang, who are all in her mine."""
    certain = ("tools.yml", "double: 50", "double: 100")
    game = await new_game(ALL_COMMON, FAST, FREE, certain, settle_seconds=60)
    ada, ally = await gang(game, "CAKE", "Ada", "Ally", rank=8)
    [bob] = await gang(game, "PIE", "Bob", rank=8)
    await ada.run("/mine buy")
    await ada.run("/mine open on")
    for player in (ada, ally, bob):
        await visit(player, "Ada")
    return game, ada, ally, bob


async def test_an_owner_may_set_a_tax_of_up_to_a_quarter_and_never_pays_it(open_mine):
    game, ada, _, bob = open_mine
    await refused("INVALID_AMOUNT", ada.run("/mine tax 26"))
    assert taxes_of(await dig_tunnels(game, bob, [0])) == {}
    await ada.run("/mine tax 25 %")
    await ada.run("/gang rival pie")
    assert taxes_of(await dig_tunnels(game, ada, [1])) == {}


async def test_what_taxes_take_from_the_miner_is_what_their_payees_are_paid(open_mine):
    game, ada, ally, bob = open_mine
    await ada.run("/mine tax 25 %")
    await ada.run("/gang rival pie")
    allied = await dig_tunnels(game, ally, range(2, 6))
    rival = await dig_tunnels(game, bob, range(6, 26))

    assert taxes_of(allied).keys() == {"owner"}
    taxes, found = taxes_of(rival), 2 * sum(rival.broken)
    assert loot_of(rival)["miel:common"] + sum(taxes.values()) // 1000 == found
    assert taxes["owner"] == pytest.approx(found * 250, rel=0.1)
    assert taxes["gang"] == pytest.approx(found * 100, rel=0.16)
    owners = (taxes["owner"] + taxes_of(allied)["owner"]) // 1000
    assert (await ada.cookies(), await bank_of(ada)) == (str(owners), {})


async def test_a_disbanded_gang_stops_taxing_and_its_leader_gets_the_unsettled_tax(open_mine):
    game, ada, _, bob = open_mine
    await ada.run("/mine tax 25 %")
    await ada.run("/gang rival pie")
    taxes = taxes_of(await dig_tunnels(game, bob, [0]))
    await ada.run("/gang disband confirm")
    assert taxes_of(await dig_tunnels(game, bob, [1])).keys() == {"owner"}
    await game.start("economy 2")  # whose first sweep settles everyone

    async def withdrawals():
        lines = (await game.history("Ada")).transactions
        return [line.changes["cookies"] for line in lines if line.kind == "withdrawal"]

    assert await eventually(withdrawals) == [str(taxes["gang"] // 1000)]


async def test_a_mine_that_redis_lost_is_refilled_and_nothing_is_paid_twice(new_game):
    game = await new_game(ALL_COMMON, FREE)
    game.clock.stop()  # so it is lost in the second that it was filled
    ada = await game.player("Ada")
    await ada.run("/mine buy")
    batch = game.proxy.batch([(await visit(ada)).at(0, 32, 0)])
    await game.proxy.swing(batch)
    keyspace = game.runtimes["world"].keyspace
    await keyspace.redis.delete(*await keyspace.redis.keys(keyspace.key("*")))
    teleport = await eventually(functools.partial(last_teleport, ada))
    assert teleport.epoch > ada.space.epoch
    await refused("BATCH_EXPIRED", game.proxy.swing(batch))
    assert list((await game.proxy.send((await visit(ada)).at(0, 32, 0))).broken) == [1]
    assert await ada.items() == {"miel:common": 2}
