"""Several mirrors over one Redis agree with a model that keeps every hole in a set."""

import asyncio
import itertools
import random
import uuid

import numpy as np
import pytest

from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import Block
from minecake.infra.keyspace import Keyspace
from minecake.terrain import chunks, sections, store
from minecake.terrain.claims import Plan
from minecake.terrain.geometry import Boxes, position
from minecake.terrain.mirror import Mirror
from minecake.terrain.space import Epoch
from minecake.terrain.spaces import generation_of, space_of
from minecake.terrain.store import Claimant, Terrain

CHUNKS = list(itertools.product((-1, 0), repeat=2))


class Quarry:
    def __init__(self, keyspace, config):
        generation = generation_of(catalogue(config).worlds["miel"])
        self.epoch = Epoch(
            space="miel", number=1, seed=b"s", generation=generation, last_loss=0, last_loss_ms=0
        )
        self.space, self.terrain = space_of(config, self.epoch), Terrain(keyspace)
        self.redis, self.key = keyspace.redis, keyspace.key

    def plan(self, corners, sizes):
        boxes = Boxes(np.array(corners), np.array(sizes))
        return Plan([self.space], boxes, np.zeros(len(corners), np.int64))

    async def claim(self, mirror, plan):
        """Claim a plan, and return the blocks that broke, by position."""
        receipt = await mirror.claim(plan, 0, Claimant(uuid.uuid4().hex, b"", 60))
        broken, _ = plan.result(receipt)
        assert len(set(broken.positions)) == len(broken.positions)
        return dict(zip(broken.positions.tolist(), broken.blocks.tolist(), strict=True))

    async def blocks(self, mirror):
        """Return the blocks from y = 0 to 31, by position."""
        found = {}
        for (x, z), (_, cells) in zip(CHUNKS, await mirror.read(self.epoch, CHUNKS), strict=True):
            blocks = chunks.column(self.epoch, x, z, cells)[64:96]
            dy, dz, dx = np.indices(blocks.shape).reshape(3, -1)
            positions = position(16 * x + dx, dy, 16 * z + dz)
            found.update(zip(positions.tolist(), blocks.ravel().tolist(), strict=True))
        return found


@pytest.fixture
async def quarry(servers, config, monkeypatch):
    monkeypatch.setattr(sections, "EVICT_EVERY", 3)
    monkeypatch.setattr(store, "_EDITS_A_PAGE", 2)
    if not servers["redis"].child.is_running:
        await servers["redis"].child.start()
    keyspace = Keyspace(servers["redis"].url, uuid.uuid4().hex)
    made = Quarry(keyspace, config)
    _, heads = await made.terrain.heads(["miel"])
    await made.terrain.open(made.epoch, heads["miel"], 1)
    yield made
    await keyspace.close()


@pytest.mark.parametrize("seed", range(3))
async def test_each_block_is_taken_once_whoever_claims_saves_or_regrows(quarry, seed):
    dice, mirrors = random.Random(seed), [Mirror(quarry.terrain) for _ in range(4)]
    model = await quarry.blocks(mirrors[0])

    def some_plan():
        corners = [[dice.randint(*r) for r in ((-16, 11), (0, 27), (-16, 11))] for _ in range(6)]
        return quarry.plan(corners, [[dice.randint(1, 5) for _ in range(3)] for _ in corners])

    for _ in range(40):
        plans = [some_plan() for _ in range(3)]
        savers = [mirror.save() for mirror in dice.sample(mirrors, dice.randint(0, 2))]
        claims = (quarry.claim(dice.choice(mirrors), plan) for plan in plans)
        for broken in (await asyncio.gather(*claims, *savers))[:3]:
            assert broken == {spot: model[spot] for spot in broken}
            assert Block.AIR not in broken.values()
            model |= dict.fromkeys(broken, Block.AIR)
        assert not any(model[spot] for plan in plans for spot in plan._positions.tolist())
        if dice.random() < 0.3:
            [due] = await quarry.terrain.due(["miel"], 0, dice.randint(1, 60))
            regrown = await quarry.terrain.regrow(due, np.zeros(0, np.int64))
            after = await quarry.blocks(dice.choice(mirrors))
            changed = [spot for spot in model if model[spot] != after[spot]]
            assert [model[spot] for spot in changed] == [Block.AIR] * len(regrown.blocks)
            model = after

    for mirror in [*mirrors, Mirror(quarry.terrain)]:
        assert await quarry.blocks(mirror) == model


async def test_saving_trims_the_journal_and_a_frozen_saver_undoes_nothing(quarry, monkeypatch):
    frozen, other = Mirror(quarry.terrain), Mirror(quarry.terrain)
    holes = await quarry.claim(frozen, quarry.plan([[0, 0, 0]], [[1, 1, 1]]))
    save = quarry.terrain.save

    async def saves_late(*copy):
        monkeypatch.setattr(quarry.terrain, "save", save)
        for x in (1, 2):
            holes.update(await quarry.claim(other, quarry.plan([[x, 0, 0]], [[1, 1, 1]])))
            await other.save()
        return await save(*copy)

    monkeypatch.setattr(quarry.terrain, "save", saves_late)
    await frozen.save()
    assert await quarry.redis.xlen(quarry.key("journal")) == 1
    blocks = await quarry.blocks(Mirror(quarry.terrain))
    assert [blocks[spot] for spot in holes] == [Block.AIR] * 3
