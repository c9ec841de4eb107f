"""The updater pushes the parts of screens that changed, and notices what players just reached.

One replica does this for all, and remembers what it pushed. The next one starts with whole screens.
"""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from minecake.base.phrases import Phrase
from minecake.config.commands import hint
from minecake.infra import replicas
from minecake.infra.database import Connection
from minecake.infra.lease import Lease
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.modifiers import events
from minecake.modifiers.events import Event
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.v1.stream_pb2 import BackendFrame
from minecake_juice.delivery import audience
from minecake_juice.delivery.dispatch import dispatch
from minecake_juice.moments import playing
from minecake_juice.screens import store, unpaid
from minecake_juice.screens.canvas import Canvas, canvases_of
from minecake_juice.screens.multipliers import SharedScopes
from minecake_juice.screens.store import Reached, Stamp
from minecake_juice.screens.unpaid import Unpaid

EVERY_SECONDS = 0.38
PAUSE_MS = 600
"""At least this long passes between two pushes to one player, which makes it two rounds."""
_READ_AT_ONCE = 100
_DRAWN_AT_ONCE = 40
_PUSHED_AT_ONCE = 400
_FIRST_FORMAT_WITH_A_LEASE = 2


@dataclass
class Shown:
    canvas: Canvas
    stamp: Stamp
    shared: object
    """This stands for the configuration and the events that the canvas was made with."""
    revision: int
    """The canvas has this revision of the balances, which may be later than the stamp's."""
    parts: tuple[bytes, ...] = ()
    """These are as they were last pushed. It is empty while the whole screen is due."""
    reached: Reached | None = None
    unpaid: Unpaid | None = None
    is_outdated: bool = True
    pushed_ms: int = 0


class ScreenUpdater:
    def __init__(self, runtime: Runtime) -> None:
        self.lease = Lease(runtime.database, "screens")
        self._runtime = runtime
        self._term = 0
        self._scopes = SharedScopes()
        self._shown: dict[int, Shown] = {}

    async def update_screens(self) -> None:
        runtime = self._runtime
        if not (await self.lease.keep() and await self._is_alone()):
            self._shown = {}
            return
        now_ms = runtime.clock.now_ms()
        async with runtime.database.connection() as connection:
            running = await events.running(connection, now_ms)
            stamps = await store.stamps(connection)
            await self._notice_multipliers(connection, now_ms)
        self._shown = {holder: one for holder, one in self._shown.items() if holder in stamps}
        paused = {h for h, one in self._shown.items() if 0 <= now_ms - one.pushed_ms < PAUSE_MS}
        due = [holder for holder in stamps if holder not in paused]

        owed = await unpaid.of_each(runtime.bus, due)
        shared = runtime.config.current.version, [event.id for event in running]
        changed = [h for h in due if not self._is_current(h, stamps[h], shared, owed.get(h))]
        for first in range(0, len(changed), _READ_AT_ONCE):
            await self._read(changed[first : first + _READ_AT_ONCE], stamps, running)
        outdated = [holder for holder in due if self._takes(holder, owed.get(holder))]
        for first in range(0, len(outdated), _PUSHED_AT_ONCE):
            await self._push(outdated[first : first + _PUSHED_AT_ONCE], now_ms)

    async def _notice_multipliers(self, connection: Connection, now_ms: int) -> None:
        """Have a screen read again if its multiplier may have changed with no new stamp."""
        each = [(shown, shown.canvas.multiplier) for shown in self._shown.values()]
        scopes = {scope for _, multiplier in each for scope in multiplier.shared_scopes}
        changed = await self._scopes.changed(connection, scopes) if scopes else set()
        for shown, multiplier in each:
            if multiplier.until_ms <= now_ms or not changed.isdisjoint(multiplier.shared_scopes):
                shown.shared = None

    async def _is_alone(self) -> bool:
        """Leave the screens to the first release's replicas, which know of no lease."""
        if self._term != self.lease.term:
            self._shown = {}
            async with self._runtime.database.connection() as connection:
                if "juice" in await replicas.older_than(connection, _FIRST_FORMAT_WITH_A_LEASE):
                    return False
            self._term = self.lease.term
        return True

    def _is_current(self, holder: int, stamp: Stamp, shared: object, owed: Unpaid | None) -> bool:
        shown = self._shown.get(holder)
        if shown is None or (shown.stamp, shown.shared) != (stamp, shared):
            return False
        return owed is None or owed.revision == shown.revision

    async def _read(
        self, holders: Sequence[int], stamps: Mapping[int, Stamp], running: Sequence[Event]
    ) -> None:
        """Read these players again. While a snapshot stays the same, so do a player's perks."""
        async with self._runtime.work() as work:
            shared = work.config.version, [event.id for event in running]
            perks = {
                holder: shown.canvas.perks
                for holder in holders
                if (shown := self._shown.get(holder))
                and (shown.stamp.snapshot_version, shown.shared)
                == (stamps[holder].snapshot_version, shared)
            }
            listeners = await audience.by_holders(work, holders)
            canvases, revisions = await canvases_of(work, listeners, running, perks)
        for canvas in canvases:
            holder = canvas.listener.player.holder
            stamp = stamps[holder]
            if canvas.listener.player.session != stamp.session:
                self._shown.pop(holder, None)
                continue
            shown = Shown(canvas, stamp, shared, revision=revisions[holder])
            if (last := self._shown.get(holder)) and last.stamp.session == stamp.session:
                shown.parts = () if stamp.is_wanted_whole else last.parts
                shown.reached = last.reached
                shown.unpaid = last.unpaid if last.revision == shown.revision else None
            self._shown[holder] = shown

    def _takes(self, holder: int, owed: Unpaid | None) -> bool:
        """Give a screen what is unpaid, and say whether to draw it.

        If the balances have moved since economy looked, drawing would show too much or too little.
        """
        if (shown := self._shown.get(holder)) is None:
            return False
        if owed and owed.revision != shown.revision:
            return False
        if owed and owed != shown.unpaid:
            shown.unpaid = owed
            shown.is_outdated = True
        return shown.is_outdated

    async def _push(self, holders: Sequence[int], now_ms: int) -> None:
        frames: dict[str, BackendFrame] = defaultdict(BackendFrame)
        drawn: dict[int, tuple[tuple[bytes, ...], Reached]] = {}
        for count, holder in enumerate(holders, 1):
            shown = self._shown[holder]
            settled = shown.canvas.settled
            holdings = shown.unpaid.added_to(settled) if shown.unpaid else settled
            parts, _ = drawn[holder] = shown.canvas.draw(holdings)
            before = shown.parts or (None,) * len(parts)
            if changed := [new for new, old in zip(parts, before, strict=True) if new != old]:
                screens = frames[shown.canvas.listener.player.server].screens.screens
                screens.add(session=shown.stamp.session).MergeFromString(b"".join(changed))
            if count % _DRAWN_AT_ONCE == 0:
                await asyncio.sleep(0)  # cues share this process
        if not self.lease.is_held:
            return

        news = {
            holder: reached
            for holder, (_, reached) in drawn.items()
            if reached != self._shown[holder].reached or not self._shown[holder].parts
        }
        if news:
            async with self._runtime.work() as work:
                earlier = await store.reached(work.tx, list(news))
                await dispatch(self._runtime.bus, frames.items())
                await self._record(work, earlier, news)
        else:
            await dispatch(self._runtime.bus, frames.items())
        for holder, (parts, reached) in drawn.items():
            shown = self._shown[holder]
            if parts != shown.parts:
                shown.pushed_ms = now_ms
            shown.stamp = (
                shown.stamp if shown.parts else shown.stamp._replace(is_wanted_whole=False)
            )
            shown.parts, shown.reached, shown.is_outdated = parts, reached, False

    async def _record(
        self, work: UnitOfWork, earlier: Mapping[int, Reached], news: Mapping[int, Reached]
    ) -> None:
        rows = []
        level_ups = []
        for holder, reached in news.items():
            shown = self._shown[holder]
            player = shown.canvas.listener.player
            rows.append((holder, None if shown.parts else player.session, *reached))
            if reached.level > earlier[holder].level:
                level_ups.append(
                    Milestone(
                        kind="level", holder=holder, player_name=player.name, number=reached.level
                    )
                )
            if reached.may_prestige and not earlier[holder].may_prestige:
                ready = Phrase("prestige.ready", command=hint(work.config, "prestige"))
                work.notify(player, work.translator_for(player).reply(ready))
        await store.save(work.tx, rows)
        if level_ups:
            listeners = [self._shown[holder].canvas.listener for holder in news]
            await playing.play(work, level_ups, listeners)
