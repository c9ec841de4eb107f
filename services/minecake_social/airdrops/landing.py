"""This module announces each airdrop and lands it.

An airdrop's row is keyed by its time, which makes each of those steps happen once.
"""

import math
import secrets

import asyncpg

from minecake.base.schedule import starts_around
from minecake.catalogue.model import World
from minecake.config.systems import is_on
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain.spaces import generation_of
from minecake.v1 import airdrop_pb2 as pb
from minecake.v1.reply_pb2 import Place
from minecake.v1.stream_pb2 import BackendFrame
from minecake_social.airdrops.settings import AirdropsSettings

CRATE_COLUMNS = "id, space, x, y, z, end_ms"
_ANNOUNCE = "INSERT INTO airdrops (start_ms) VALUES ($1) ON CONFLICT DO NOTHING RETURNING true"
_LAND = """
    INSERT INTO airdrops AS a (start_ms, has_landed) SELECT $1, true
    WHERE NOT EXISTS (SELECT FROM airdrops WHERE start_ms = $1 AND has_landed)
    ON CONFLICT (start_ms) DO UPDATE SET has_landed = true WHERE NOT a.has_landed RETURNING true
"""


async def announce_and_land(work: UnitOfWork) -> None:
    """Announce the next airdrop, and land the one that is due.

    One that was missed during an outage still lands, for the time that it has left.
    """
    if not is_on(work.config, "airdrops"):
        return
    settings = work.config[AirdropsSettings]
    last_ms, next_ms = starts_around(settings.schedule, work.now_ms)
    end_ms = last_ms + settings.max_minutes * 60_000
    minutes = -((work.now_ms - next_ms) // 60_000)
    if work.now_ms < end_ms and await work.tx.fetchval(_LAND, last_ms):
        await land(work, end_ms)
    if minutes <= settings.warning_minutes and await work.tx.fetchval(_ANNOUNCE, next_ms):
        await work.play_public_moment("airdrop-soon", minutes, space=world_of(work).key)


async def land(work: UnitOfWork, end_ms: int) -> list[pb.AirdropCrate]:
    settings = work.config[AirdropsSettings]
    world = world_of(work)
    rng = secrets.SystemRandom()
    count = rng.randint(settings.min_crates, settings.max_crates)
    spots = set[tuple[int, int]]()
    radius = min(settings.radius, world.entry.radius - 1)
    while len(spots) < count:
        spot = rng.randint(-radius, radius), rng.randint(-radius, radius)
        if math.hypot(*spot) <= radius:
            spots.add(spot)
    await work.tx.execute("DELETE FROM airdrop_crates WHERE end_ms <= $1", work.now_ms)
    rows = await work.tx.fetch(
        "INSERT INTO airdrop_crates (space, y, end_ms, x, z)"
        " SELECT $1, $2, $3, x, z FROM unnest($4::integer[], $5::integer[]) AS spot (x, z)"
        f" RETURNING {CRATE_COLUMNS}",
        world.key,
        generation_of(world).surface_y + 1,
        end_ms,
        *zip(*spots, strict=True),
    )
    crates = list(map(message, rows))
    work.send("", BackendFrame(airdrop=pb.AirdropLanded(crates=crates)))
    await work.play_public_moment("airdrop", count, space=world.key)
    return crates


def world_of(work: UnitOfWork) -> World:
    named = work.config[AirdropsSettings].world
    return work.game.worlds[named] if named else work.game.active_worlds[0]


def message(row: asyncpg.Record) -> pb.AirdropCrate:
    at = Place(space=row["space"], x=row["x"] + 0.5, y=row["y"], z=row["z"] + 0.5)
    return pb.AirdropCrate(id=row["id"], at=at, end_ms=row["end_ms"])
