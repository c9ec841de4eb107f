import itertools
import random

import numpy as np
from ruamel.yaml import YAML

from minecake.base.columns import halves
from minecake.catalogue.kinds import Block
from minecake.v1.manifest_pb2 import GetManifestRequest
from minecake.v1.terrain_pb2 import VIEW_PLAYER, ReadChunksRequest, WantedChunk
from tests.harness import configs
from tests.harness.proxy import DEEP, becomes
from tests.harness.waiting import eventually, refused

FACES = (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)


async def column(proxy, **fields):
    request = ReadChunksRequest(space="miel", chunks=[WantedChunk()], **fields)
    [chunk] = (await proxy.api.call(request)).chunks
    return halves(b"".join(section.blocks for section in chunk.sections)).reshape(-1, 16, 16)


async def test_what_a_player_cannot_see_says_nothing_of_the_truth(new_game):
    game = await new_game(configs.rates(17, 17, 17, 17, 16))
    truth, seen = await column(game.proxy), await column(game.proxy, view=VIEW_PLAYER)
    assert (seen[-4:] == truth[-4:]).all()
    assert (seen[0] == Block.FLOOR).all()
    truth, seen = truth[1:-4].ravel(), seen[1:-4].ravel()
    for block in range(Block.MASS, Block.DIABETIC + 1):
        shares = np.bincount(seen[truth == block], minlength=8) / (truth == block).sum()
        assert np.allclose(shares, [0, 0, *[0.2] * 5, 0], atol=0.025)
    await refused("MALFORMED", column(game.proxy, view=7))


async def test_every_block_that_touches_air_is_true_as_tunnels_open_and_close(game):
    await game.start("gateway 2")
    miner = await game.player(rank=8, world="miel")
    watcher = await game.player("Bob", world="miel", proxy=await game.connect("b", "gateway 2"))
    box = list(itertools.product(range(-8, 8), range(DEEP - 8, DEEP + 8), range(-8, 8)))
    inner = [(x, y, z) for x, y, z in box if max(abs(x), abs(y - DEEP), abs(z)) < 5]
    truth, followed, dice = miner.terrain(), watcher.terrain(VIEW_PLAYER), random.Random(1)
    for x, z in itertools.product((-1, 0), repeat=2):
        await followed.block(x, DEEP, z)
        await truth.block(x, DEEP, z)

    async def is_true_wherever_seen(view):
        real = {point: await truth.block(*point) for point in box}
        air = [point for point in box if real[point] == Block.AIR]
        seen = {tuple(np.add(point, face)) for point in air for face in FACES} | set(air)
        return air and all([await view.block(*point) == real[point] for point in seen])

    for _ in range(2):
        game.clock.skip(1000)
        for _ in range(6):
            aim = {"yaw": dice.uniform(0, 360), "pitch": dice.uniform(-90, 90)}
            await game.proxy.send(*(miner.at(*dice.choice(inner), **aim) for _ in range(3)))
    await game.proxy.send(miner.at(0, DEEP, 12))
    game.clock.skip(900)  # the first half of the tunnels regrows
    await eventually(lambda: any(c.blocks[1] >> 4 for c in game.proxy.received("changes")))
    await eventually(lambda: is_true_wherever_seen(followed))
    assert await is_true_wherever_seen(watcher.terrain(VIEW_PLAYER))
    assert not watcher.proxy.received("resync")
    await refused("MALFORMED", watcher.proxy.subscribe("miel", [(9, 9)]))


async def test_a_swing_uncovers_across_a_border_and_buried_regrowth_stays_hidden(new_game):
    game = await new_game(configs.rates())  # all is mass, which no decoy is
    alice = await game.player(rank=8, world="miel")
    seen = alice.terrain(VIEW_PLAYER)
    assert await seen.block(0, DEEP, 15) != Block.MASS
    await game.proxy.send(alice.at(5, z=16))
    await becomes(seen, (5, DEEP, 15), Block.MASS)
    assert await seen.block(5, DEEP, 14) != Block.MASS

    assert await seen.block(5, DEEP, 16) == Block.AIR
    game.clock.skip(1800)

    async def regrown():
        return await seen.block(5, DEEP, 16)

    assert await eventually(regrown) != Block.MASS


async def test_the_manifest_has_papers_settings_for_each_world(game):
    miel, chocolat, _ = (await game.proxy.api.call(GetManifestRequest())).manifest.worlds
    settings = YAML(typ="safe").load(chocolat.anti_xray.paper_world_yml)["anticheat"]["anti-xray"]
    ores = [look.vanilla.removeprefix("minecraft:") for look in chocolat.space.palette[2:7]]
    assert settings == {
        "enabled": True,
        "engine-mode": 2,
        "max-block-height": 256,
        "hidden-blocks": [*ores, "note_block"],
        "replacement-blocks": ["brown_terracotta"],
    }
    assert (miel.anti_xray.max_block_height, miel.anti_xray.engine_mode) == (320, 2)
