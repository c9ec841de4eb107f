"""Ends the sessions of silent game servers, and restores Redis's snapshots after a loss."""

from minecake.base.phrases import Phrase
from minecake.infra import subjects
from minecake.internal.v1.bus_pb2 import Heartbeat
from minecake.runtime.core import Runtime, until_available
from minecake_progression.sessions import store
from minecake_progression.sessions.calls import end_session

SILENCE_MS = 5 * 60 * 1000
_DEAF_AFTER_MS = 60 * 1000
_ENDED_AT_ONCE = 250


class Expiry:
    """Silence counts only while this replica can hear: an outage of ours ends no session."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._hearing_since_ms = 0
        self._last_heard_ms = 0

    async def hear(self, content: bytes) -> None:
        heartbeat = Heartbeat.FromString(content)
        async with self._runtime.work() as work:
            await store.heard_from(work.tx, heartbeat.servers, heartbeat.sessions, work.now_ms)
            if work.now_ms - self._last_heard_ms > _DEAF_AFTER_MS:
                self._hearing_since_ms = work.now_ms
            self._last_heard_ms = work.now_ms
            since_ms = work.now_ms - SILENCE_MS
            if self._hearing_since_ms <= since_ms:
                holders = await store.lock_silent_since(work.tx, since_ms, _ENDED_AT_ONCE)
                for player in await work.players.by_holders(holders):
                    await end_session(work, player, Phrase("session.expired"))


async def start(runtime: Runtime) -> None:
    await runtime.bus.listen(subjects.HEARTBEATS, Expiry(runtime).hear)
    await until_available("starting", runtime.snapshots.rebuild_if_doubtful)
    runtime.every(0.5, runtime.snapshots.rebuild_if_doubtful)
