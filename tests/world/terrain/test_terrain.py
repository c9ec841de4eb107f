import random

import numpy as np

from minecake.base.columns import halves
from minecake.catalogue.kinds import Block
from minecake.v1.terrain_pb2 import ReadChunksRequest, WantedChunk
from tests.harness import configs
from tests.harness.proxy import DEEP, becomes, loot_of, refusals_of
from tests.harness.waiting import eventually, refused


async def read(proxy, *wanted, space="miel"):
    request = ReadChunksRequest(space=space, chunks=wanted)
    return (await proxy.api.call(request)).chunks


async def test_a_subscriber_sees_others_holes_in_its_chunks_and_no_others(rich_game):
    await rich_game.start("gateway 2")
    alice = await rich_game.player(rank=8, world="miel")
    watcher = await rich_game.connect("watcher", "gateway 2")
    await watcher.subscribe("miel", [(-1, 0), (5, 5)])
    await watcher.unsubscribe("miel", [(5, 5)])
    await watcher.subscribe("cookie", [(0, 0)])
    await alice.dig(1, x=85, z=85)
    await alice.dig(1, x=0, z=3)

    [changes] = await watcher.wait_for("changes")
    assert (changes.section_x, changes.section_y, changes.section_z) == ([-1], [DEEP >> 4], [0])
    assert sorted(np.frombuffer(changes.blocks, "<u2")) == [
        y << 8 | 3 << 4 | x for y in (3, 4, 5) for x in (14, 15)
    ]
    [chunk] = await read(watcher, WantedChunk(x=-1, z=0))
    assert chunk.version == changes.version


async def test_blocks_regrow_after_thirty_minutes_and_can_be_mined_again(rich_game):
    game, alice = rich_game, await rich_game.player(world="miel")
    terrain = alice.terrain()
    await terrain.block(0, DEEP, 0)
    await game.proxy.send(alice.at(0), alice.at(0, y=316))
    game.clock.skip(600)
    await game.proxy.send(alice.at(1), alice.at(0))  # the second hits a hole, and must not fill it
    await becomes(terrain, (1, DEEP, 0), Block.AIR)

    game.clock.skip(1200)
    await becomes(terrain, (0, DEEP, 0), Block.COMMON)
    assert await terrain.block(0, 316, 0) == Block.MASS
    assert await terrain.block(1, DEEP, 0) == Block.AIR
    assert loot_of(await alice.dig(1)) == {"miel:common": 1}

    game.clock.skip(600)
    await becomes(terrain, (1, DEEP, 0), Block.COMMON)
    assert await alice.terrain().block(0, DEEP, 0) == Block.AIR


async def test_a_legendary_never_regrows_as_one(new_game):
    game = await new_game(configs.rates(legendary="99.9999999999"))
    alice = await game.player(world="miel")
    terrain, drops = alice.terrain(), []
    for regrown in (Block.MASS, Block.LEGENDARY, Block.MASS):
        drops.append(loot_of(await alice.dig(1)))
        game.clock.skip(1800)
        await becomes(terrain, (0, DEEP, 0), regrown)
    assert drops == [{"miel:legendary": 1}, {}, {"miel:legendary": 1}]


async def test_loaded_terrain_stays_in_step_with_many_replicas_breaking_and_regrowing(game):
    await game.start("world 2", "mining 2")
    dice = random.Random(1)
    miners = [await game.player(f"M{rank}", rank=rank, world="miel") for rank in range(1, 9)]
    cube = [(x, y, z) for x in range(-8, 8) for y in range(88, 104) for z in range(-8, 8)]
    inner = [(x, y, z) for x, y, z in cube if max(abs(x), abs(y - 96), abs(z)) < 6]
    followed, broken = miners[0].terrain(), 0
    for point in cube:
        await followed.block(*point)

    for _ in range(40):
        swings = [
            miner.at(*dice.choice(inner), yaw=dice.uniform(-360, 360), pitch=dice.uniform(-90, 90))
            for miner in miners * 4
        ]
        broken += sum((await game.proxy.send(*swings)).broken)
        game.clock.skip(200)
    game.clock.skip(1800)

    async def all_regrown():
        return Block.AIR not in [await followed.block(*point) for point in cube]

    await eventually(all_regrown)
    fresh = miners[0].terrain()
    assert [await followed.block(*p) for p in cube] == [await fresh.block(*p) for p in cube]
    changed = np.frombuffer(b"".join(c.blocks for c in game.proxy.received("changes")), "<u2") >> 12
    assert (changed == Block.AIR).sum() == (changed != Block.AIR).sum() == broken
    assert not game.proxy.received("resync")


async def test_a_full_batch_in_one_section_breaks_each_block_once(rich_game):
    miners = [await rich_game.player(f"M{n}", rank=8, world="miel") for n in range(25)]
    swings = [m.at(8, 96 + n % 16, 8, pitch=90) for m in miners for n in range(40)]
    assert sum((await rich_game.proxy.send(*swings)).broken) == 16 * 15


async def test_a_saved_chunk_is_sent_again_only_if_it_changed(game):
    alice = await game.player(world="miel")
    await alice.dig(1)
    [saved] = await read(game.proxy, WantedChunk(x=0, z=0))
    known = WantedChunk(x=0, z=0, known_epoch=alice.space.epoch, known_version=saved.version)
    assert [section.y for section in saved.sections] == list(range(-4, 20))
    [same] = await read(game.proxy, known)
    assert (same.unchanged, len(same.sections)) == (True, 0)
    await alice.dig(1, x=1)
    [changed] = await read(game.proxy, known)
    assert (changed.unchanged, changed.version > saved.version) == (False, True)


async def test_reads_and_subscriptions_are_refused_past_their_limits(game):
    proxy = game.proxy
    assert len(await read(proxy, *(WantedChunk(x=x) for x in range(16)))) == 16
    [outside] = await read(proxy, WantedChunk(x=100))
    assert halves(outside.sections[5].blocks).all()
    await refused("TOO_LARGE", read(proxy, *[WantedChunk()] * 17))
    await refused("MALFORMED", read(proxy, WantedChunk(x=2**31 - 1)))
    await refused("UNKNOWN_WORLD", read(proxy, WantedChunk(), space="glace"))
    await refused("UNKNOWN_WORLD", proxy.subscribe("atlantis", [(0, 0)]))
    await refused("TOO_LARGE", proxy.subscribe("miel", [(0, 0)] * 4097))


async def test_new_rates_wait_for_a_regeneration_and_a_new_radius_does_not(rich_game):
    game, alice = rich_game, await rich_game.player(world="miel")
    terrain = alice.terrain()
    await alice.dig(1)
    edits = configs.rates(rare="99.9999999999"), ("worlds.yml", "radius: 1600", "radius: 100")

    assert (await game.apply(*edits)).awaiting_regeneration == ["miel"]
    await game.stop("world", "mining")
    await game.start("world", "mining")
    results = await game.proxy.send(alice.at(0), alice.at(1), alice.at(100))
    assert (results.broken, loot_of(results)) == ([0, 1, 0], {"miel:common": 1})
    assert await terrain.block(2, DEEP, 0) == Block.COMMON

    assert (await game.apply(*edits, regenerate=True)).regenerated == ["miel"]
    [resync] = await game.proxy.wait_for("resync")
    [notice] = await game.proxy.wait_for("notice")
    assert (resync.space, resync.epoch) == ("miel", 2)
    assert (notice.session, notice.reply.actions[-1].teleport.y) == (alice.session, 317)
    assert await terrain.block(0, DEEP, 0) == Block.RARE
    assert refusals_of(await game.proxy.send(alice.at(0))) == {0: "STALE_EPOCH"}
    assert loot_of(await game.proxy.send(alice.at(0, epoch=2))) == {"miel:rare": 1}

    keyspace = game.runtimes["world"].keyspace
    await game.runtimes["world"].mirror.save()
    assert await keyspace.redis.keys(keyspace.key("terrain:miel:2:?????????"))
    await game.runtimes["world"].terrain.free_retired_epochs()
    assert await keyspace.redis.keys(keyspace.key("terrain:miel:1:*")) == []
