import io

import numpy as np
from matplotlib.image import imread

from minecake.admin.v1 import live_pb2 as pb
from minecake.text.translator import plain
from tests.harness.proxy import DEEP, loot_of
from tests.harness.waiting import refused


async def test_an_event_is_felt_until_it_is_stopped(rich_game):
    game = rich_game
    alice = await rich_game.player(world="miel")
    start = pb.StartEventRequest(multiplier="×2,5", minutes="30")
    event = (await game.admin.call(start)).event
    later = (
        await game.admin.call(pb.StartEventRequest(world="miel", multiplier="3", minutes="1"))
    ).event
    assert later.start_ms == event.end_ms == event.start_ms + 1800_000
    assert loot_of(await alice.dig(4))["cookies"] == 6000
    await alice.wait_for("operator-event")
    bars = await alice.shown("boss_bars", lambda shown: shown.bars)
    assert plain(bars.bars[0].text) == "All worlds: everything is worth × 2.5"
    overview = await game.admin.call(pb.GetOverviewRequest())
    assert (list(overview.events), dict(overview.servers)) == ([event, later], {"survival-1": 1})
    assert (overview.worlds[0].online, overview.worlds[0].jar_target) == (1, "1000000")

    for one in (later, event):
        await game.admin.call(pb.StopEventRequest(id=one.id))
    assert "cookies" not in loot_of(await alice.dig(4, x=5))
    await alice.shown("boss_bars", lambda shown: not shown.bars)
    assert await game.waiting("Milestone") == 0
    await refused("GONE", game.admin.call(pb.StopEventRequest(id=event.id)))


async def test_an_event_cannot_lower_gains(game):
    too_weak = pb.StartEventRequest(multiplier="0,5", minutes="1")
    assert (await refused("INVALID_AMOUNT", game.admin.call(too_weak))).faults[
        0
    ].field == "multiplier"


async def test_the_overview_lacks_only_the_jars_while_social_is_down(game):
    await game.player(world="miel")
    await game.stop("social")
    overview = await game.admin.call(pb.GetOverviewRequest())
    assert (overview.online[0].name, overview.worlds[0].jar_target) == ("Alice", "")


async def test_a_slice_shows_the_holes_where_they_are(game):
    alice = await game.player(world="miel")
    await alice.dig(6, x=-3, z=2)

    async def holes(**fields):
        drawn = await game.admin.call(pb.GetSliceRequest(world="miel", **fields))
        pixels = imread(io.BytesIO(drawn.png))[..., :3]
        return drawn.holes, pixels.shape[:2], np.argwhere(pixels.sum(axis=2) < 0.3).tolist()

    assert await holes(y=DEEP) == (6, (128, 128), [[64 + z, 64 - 3] for z in range(2, 8)])
    assert await holes(z=2, upright=True) == (1, (384, 256), [[319 - DEEP, 128 - 3]])
    await refused("BAD_USAGE", holes(y=400))
