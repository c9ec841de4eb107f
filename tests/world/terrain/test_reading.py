"""A game server reads only the heights that it needs, and may take them in the compact form."""

from minecake.v1.terrain_pb2 import ReadChunksRequest, WantedChunk
from tests.harness.proxy import DEEP
from tests.harness.terrain import column_of
from tests.harness.waiting import refused


async def read(game, *chunks, **fields):
    request = ReadChunksRequest(space="miel", chunks=chunks, **fields)
    return (await game.proxy.api.call(request)).chunks


async def test_a_range_gives_the_sections_that_it_touches_as_the_whole_column_has_them(game):
    alice = await game.player(rank=8, world="miel")
    await alice.dig(10, x=5)
    [whole] = await read(game, WantedChunk())
    ranges = {"min_y": 95, "max_y": 112}, {"min_y": 300}, {"max_y": -49}, {"min_y": 2**31 - 1}
    parts = await read(game, *(WantedChunk(**heights) for heights in ranges), compact=True)
    assert [[one.y for one in part.sections] for part in parts] == [[5, 6, 7], [18, 19], [-4], []]
    assert (column_of(parts[0]) == column_of(whole)[64 + 80 : 64 + 128]).all()
    assert not any(section.blocks for section in parts[0].sections)
    assert all(len(section.blocks) == 2048 for section in whole.sections)


async def test_a_kept_range_is_unchanged_until_a_block_changes_in_it(game):
    alice = await game.player(world="miel")
    await alice.dig(1)
    wanted = WantedChunk(min_y=DEEP, max_y=DEEP, known_epoch=alice.space.epoch)
    wanted.known_version = (await read(game, wanted))[0].version
    await game.proxy.send(alice.at(0, 200))
    assert (await read(game, wanted))[0].unchanged
    await alice.dig(1, x=1)
    assert not (await read(game, wanted))[0].unchanged


async def test_a_read_has_its_limits(game):
    def row(count, **heights):
        return [WantedChunk(x=x, **heights) for x in range(count)]

    assert len(await read(game, *row(128, min_y=0, max_y=47))) == 128
    await refused("TOO_LARGE", read(game, *row(129, min_y=0, max_y=0)))
    await refused("TOO_LARGE", read(game, *row(128, min_y=0, max_y=48)))
    await refused("MALFORMED", read(game, WantedChunk(min_y=1, max_y=0)))
