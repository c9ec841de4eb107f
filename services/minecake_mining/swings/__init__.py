"""The hot path. Each step is a compiled loop over all the swings of a tick."""

from minecake.infra import subjects
from minecake.internal.v1.bus_pb2 import Sightings
from minecake.internal.v1.terrain_pb2 import EditVersion
from minecake.runtime.core import Runtime, until_available
from minecake.runtime.features import Feature
from minecake_mining.implausible.tally import Tally
from minecake_mining.swings import doubts, metrics
from minecake_mining.swings.claimer import Claimer
from minecake_mining.swings.miner import Miner
from minecake_mining.swings.session_cache import SessionCache

SAVE_SECONDS = 9
"""Longer than world waits, so mining saves sections only while world is down."""


async def start(runtime: Runtime) -> None:
    sessions = SessionCache(runtime.snapshots)
    claimer = Claimer(runtime, sessions, Tally(runtime, doubts.KINDS))

    async def hear_edit(content: bytes) -> None:
        runtime.mirror.hear(EditVersion.FromString(content).version, content)

    async def hear_positions(content: bytes) -> None:
        sessions.note_positions(Sightings.FromString(content), runtime.clock.now_ms())

    await runtime.load_loops("minecake.terrain", __name__)
    runtime.start_series(metrics.start_series)
    await runtime.watch_gains()
    await until_available("starting", runtime.gains.measure)
    runtime.every(0.5, runtime.gains.measure)
    runtime.maintain_mirror(0.5, SAVE_SECONDS)
    runtime.every(1, sessions.refresh)
    runtime.every(60, claimer.forget_the_rested)
    await runtime.bus.listen(subjects.EDITS, hear_edit)
    await runtime.bus.listen(subjects.POSITIONS, hear_positions)
    await runtime.bus.listen(subjects.COUNTED_SWINGS, claimer.hear_counted_swings)
    await runtime.bus.serve(subjects.BATCHES, Miner(runtime, claimer).run)


FEATURE = Feature(
    __name__,
    needs=["activity", "enchants", "gangs", "implausible", "mines", "seasons"],
    start=start,
)
