"""Several mirrors over one Redis agree with a model that keeps every hole in a set."""

import asyncio
import itertools
import random
import uuid
from dataclasses import replace

import numpy as np
import pytest

from minecake.catalogue.kinds import Block
from minecake.infra.keyspace import Keyspace
from minecake.terrain import sections, store
from minecake.terrain.cells import BROKEN, UNTOUCHED
from minecake.terrain.claims import Claimant
from minecake.terrain.geometry import position
from minecake.terrain.mirror import Mirror
from minecake.terrain.spaces import space_of
from minecake.terrain.store import Terrain
from tests.harness.terrain import column_of, drawn, epoch_of, keys_of, plan_of

CHUNKS = list(itertools.product((-1, 0), repeat=2))
HEIGHTS = 0, 31


def spots_of(plan):
    """List a plan's positions, in the order of its cells."""
    sides = plan.boxes[["x", "y", "z", "size_x", "size_y", "size_z"]].tolist()
    return [
        position(x + dx, y + dy, z + dz)
        for x, y, z, size_x, size_y, size_z in sides
        for dy, dz, dx in np.ndindex(size_y, size_z, size_x)
    ]


def by_position(x, z, chunk):
    blocks = column_of(chunk)
    dy, dz, dx = np.indices(blocks.shape).reshape(3, -1)
    return zip(
        position(16 * x + dx, dy, 16 * z + dz).tolist(), blocks.ravel().tolist(), strict=True
    )


class Quarry:
    def __init__(self, keyspace, config):
        self.epoch = epoch_of(config)
        self.space, self.terrain = space_of(config, self.epoch), Terrain(keyspace)
        self.redis, self.key = keyspace.redis, keyspace.key
        self._untouched = {}
        for x, z in CHUNKS:
            self._untouched.update(by_position(x, z, drawn(self.epoch, x, z, HEIGHTS)))

    def plan(self, corners, sizes):
        return plan_of(self.space, corners, sizes)

    async def claim(self, mirror, plan):
        """Claim a plan, and return the blocks that broke, by position."""
        claimants = [Claimant(uuid.uuid4().hex, b"", b"", 60)]
        receipt = await mirror.claim(lambda own: replace(plan.claim(own, 0), claimants=claimants))
        found = zip(spots_of(plan), receipt.claim.cells.tolist(), strict=True)
        broken = [(spot, cell) for spot, cell in found if cell != BROKEN]
        assert sorted(spot for spot, _ in broken) == sorted(receipt.claim.edit.positions())
        return {at: self._untouched[at] if cell == UNTOUCHED else cell - 1 for at, cell in broken}

    async def blocks(self, mirror):
        """Return the blocks at HEIGHTS, by position."""
        found = {}
        for x, z in CHUNKS:
            keys = keys_of(mirror.sections, self.epoch, x, z, HEIGHTS)
            async with mirror.holding(keys.ravel()) as own:
                found.update(by_position(x, z, drawn(self.epoch, x, z, HEIGHTS, own)))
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
        assert not any(model[spot] for plan in plans for spot in spots_of(plan))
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
