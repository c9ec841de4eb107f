"""Cache who is online, their mining stats and where they stand, in step with Redis's snapshots."""

import asyncio
import itertools

import numpy as np

from minecake.base.columns import Ints, unpack
from minecake.config.model import Config
from minecake.infra.keyspace import Unchanged
from minecake.internal.v1.bus_pb2 import Sightings
from minecake.internal.v1.snapshot_pb2 import Presence, Snapshot
from minecake.modifiers import snapshots
from minecake.modifiers.rules import Modifier, scopes_for
from minecake.terrain import positions
from minecake_mining.swings.batch import name_tag
from minecake_mining.swings.doubts import WHEREABOUTS, Whereabouts
from minecake_mining.swings.stats import MiningStats, layout, offline_stats, split, stats_of
from minecake_social.gangs.rules import gang_scope

_OFFLINE = 0
"""This row stands for every session that has ended."""
_GROWTH = 256


class SessionCache:
    """Each online player has a row in each table. Stats whose `until_ms` has come are outdated."""

    def __init__(self, source: snapshots.Snapshots) -> None:
        self._source = source
        self._lock = asyncio.Lock()
        self._cursor = snapshots.Cursor()
        self._config_version = 0
        self._clear()

    @property
    def is_current(self) -> Unchanged:
        """A script that checks this knows that the cache reflects every call answered so far."""
        return self._source.none_since(self._cursor)

    async def refresh(self) -> None:
        """Read new snapshots, so that the cache reflects every call that was answered before."""
        async with self._lock:
            while True:
                cursor, changed = await self._source.since(self._cursor)
                if cursor.token != self._cursor.token:
                    self._clear()
                self._cursor = cursor
                for snapshot in changed:
                    self._apply(snapshot)
                if len(changed) < snapshots.PAGE:
                    return

    def read(self, config: Config, sessions: Ints, at_ms: int) -> tuple[MiningStats, Whereabouts]:
        """Return a row of each table for each of these sessions."""
        if config.version != self._config_version:
            self._config_version = config.version
            self._stats = np.zeros((len(self._whereabouts), layout(config).itemsize), np.uint8)
            self._until_ms[:] = 0
        rows = self._rows_of(sessions)
        for row in set(rows[self._until_ms[rows] <= at_ms].tolist()):
            packed = self._stats_of(config, row, at_ms)
            self._stats[row] = np.frombuffer(packed, np.uint8)
            self._until_ms[row] = np.frombuffer(packed, layout(config))["until_ms"][0]
        return split(self._stats.take(rows, axis=0)), self._whereabouts.take(rows)

    def note_positions(self, sightings: Sightings, at_ms: int) -> None:
        """Keep the positions that a game server gives for its own players, in their own space."""
        reported = unpack(sightings.rows, positions.ROW)
        rows = self._rows_of(reported["session"])
        whereabouts = self._whereabouts
        is_own = whereabouts["server"][rows] == name_tag(sightings.server)
        is_kept = is_own & (self._spaces[rows] == reported["space"])
        rows = rows[is_kept]
        whereabouts["reported_ms"][rows] = at_ms
        whereabouts["epoch"][rows] = reported["epoch"][is_kept]
        whereabouts["at"][rows] = reported["at"][is_kept]

    def name(self, session: int) -> str | None:
        return self._online[self._rows[session]].name if session in self._rows else None

    def _rows_of(self, sessions: Ints) -> Ints:
        rows = map(self._rows.get, sessions.tolist(), itertools.repeat(_OFFLINE))
        return np.fromiter(rows, np.int64, len(sessions))

    def _stats_of(self, config: Config, row: int, at_ms: int) -> bytes:
        if row == _OFFLINE:
            return offline_stats(config)
        player = self._online[row]
        modifiers = [one for scope in _scopes(player) for one in self._modifiers.get(scope, ())]
        return stats_of(config, player, modifiers, at_ms)

    def _apply(self, snapshot: Snapshot) -> None:
        if (earlier := self._sessions.pop(snapshot.scope, None)) is not None:
            self._free.append(row := self._rows.pop(earlier))
            del self._online[row]
        self._modifiers.pop(snapshot.scope, None)
        if snapshot.HasField("presence"):
            self._add(snapshot.scope, snapshot.presence)
        elif snapshot.scope.startswith("player:"):
            return
        else:
            for row, player in self._online.items():
                if snapshot.scope in _scopes(player):
                    self._until_ms[row] = 0
        self._modifiers[snapshot.scope] = snapshots.modifiers_of(snapshot)

    def _add(self, scope: str, player: Presence) -> None:
        """Give a player a new row. Their position is forgotten, since they may have travelled."""
        if not self._free:
            self._grow()
        row = self._rows[player.session] = self._free.pop()
        self._sessions[scope] = player.session
        self._online[row] = player
        self._until_ms[row] = 0
        self._spaces[row] = player.space.encode()
        self._whereabouts[row] = name_tag(player.server), player.joined_ms, 0, 0, (0, 0, 0)

    def _grow(self) -> None:
        size = len(self._until_ms) + _GROWTH
        self._free += range(len(self._until_ms), size)
        for table in (self._stats, self._until_ms, self._whereabouts, self._spaces):
            table.resize((size, *table.shape[1:]), refcheck=False)  # no view is kept

    def _clear(self) -> None:
        self._config_version = 0
        self._sessions: dict[str, int] = {}  # by scope
        self._modifiers: dict[str, list[Modifier]] = {}  # by scope
        self._rows: dict[int, int] = {}  # by session
        self._online: dict[int, Presence] = {}  # by row
        self._free: list[int] = []
        self._stats = np.zeros((1, 1), np.uint8)
        self._until_ms: Ints = np.zeros(1, np.int64)
        self._whereabouts: Whereabouts = np.zeros(1, WHEREABOUTS)
        self._spaces = np.zeros(1, positions.ROW["space"])


def _scopes(player: Presence) -> tuple[str, ...]:
    return scopes_for(player.holder, player.world, gang_scope(player.gang))
