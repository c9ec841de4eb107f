"""Cache who is online and each player's mining stats, in step with Redis's snapshots."""

import asyncio
import itertools

import numpy as np

from minecake.base.columns import Ints
from minecake.config.model import Config
from minecake.internal.v1.snapshot_pb2 import Presence, Snapshot
from minecake.modifiers import snapshots
from minecake.modifiers.rules import Modifier, scopes_for
from minecake_mining.swings.stats import MiningStats, layout, offline_stats, stats_of
from minecake_social.gangs.rules import gang_scope


class SessionCache:
    def __init__(self, source: snapshots.Snapshots) -> None:
        self._source = source
        self._lock = asyncio.Lock()
        self._cursor = snapshots.Cursor()
        self._config_version = 0
        self._online: dict[int, Presence] = {}  # by session
        self._sessions: dict[str, int] = {}  # by scope
        self._modifiers: dict[str, list[Modifier]] = {}  # by scope
        self._stats: dict[int, bytes] = {}  # by session

    async def refresh(self) -> None:
        """Read new snapshots, so that the cache reflects every call that was answered before."""
        async with self._lock:
            while True:
                cursor, changed = await self._source.since(self._cursor)
                if cursor.token != self._cursor.token:
                    for known in (self._online, self._sessions, self._modifiers, self._stats):
                        known.clear()
                self._cursor = cursor
                for snapshot in changed:
                    self._apply(snapshot)
                if len(changed) < snapshots.PAGE:
                    return

    def stats(self, config: Config, sessions: Ints, at_ms: int) -> MiningStats:
        """Return a row of stats for each of these sessions."""
        if config.version != self._config_version:
            self._config_version = config.version
            self._stats.clear()
        known = self._stats.get
        rows = [known(s) or self._compute_row(config, s, at_ms) for s in sessions.tolist()]
        stats = np.frombuffer(bytearray().join(rows), layout(config))
        for index in np.flatnonzero(stats["until_ms"] <= at_ms):
            row = self._compute_row(config, int(sessions[index]), at_ms)
            stats[index] = np.frombuffer(row, layout(config))[0]
        return stats

    def name(self, session: int) -> str | None:
        return self._online[session].name if session in self._online else None

    def _compute_row(self, config: Config, session: int, at_ms: int) -> bytes:
        player = self._online.get(session)
        if player is None:
            return offline_stats(config)
        scopes = _scopes(player)
        modifiers = list(itertools.chain(*(self._modifiers.get(scope, ()) for scope in scopes)))
        self._stats[session] = stats_of(config, player, modifiers, at_ms)
        return self._stats[session]

    def _apply(self, snapshot: Snapshot) -> None:
        earlier = self._sessions.pop(snapshot.scope, 0)
        self._online.pop(earlier, None)
        self._stats.pop(earlier, None)
        self._modifiers.pop(snapshot.scope, None)
        if snapshot.HasField("presence"):
            self._sessions[snapshot.scope] = snapshot.presence.session
            self._online[snapshot.presence.session] = snapshot.presence
        elif snapshot.scope.startswith("player:"):
            return
        else:
            for session, player in self._online.items():
                if snapshot.scope in _scopes(player):
                    self._stats.pop(session, None)
        self._modifiers[snapshot.scope] = snapshots.modifiers_of(snapshot)


def _scopes(player: Presence) -> tuple[str, ...]:
    return scopes_for(player.holder, player.world, gang_scope(player.gang))
