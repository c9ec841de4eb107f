"""Snapshots copy sessions, ranks and modifiers to Redis, so mining never waits for Postgres."""

import secrets
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from minecake import formats
from minecake.catalogue.build import catalogue
from minecake.config.live import LiveConfig
from minecake.infra.database import Connection, Database
from minecake.infra.keyspace import Argument, Keyspace, Unchanged
from minecake.infra.outages import Unavailable
from minecake.internal.v1 import snapshot_pb2 as pb
from minecake.modifiers import store
from minecake.modifiers.rules import Modifier, player_scope
from minecake.players.reading import Player, Players

PAGE = 500


@dataclass(frozen=True)
class Cursor:
    token: bytes = b""
    """This changes when the snapshots are rebuilt, which voids all that was read before."""
    count: bytes = b"0"


@dataclass(frozen=True)
class PresencePart:
    """A feature adds what mining must know of it to the presences of these online players."""

    fill: Callable[[Connection, Sequence[Player], Mapping[int, pb.Presence]], Awaitable[None]]


class Snapshots:
    def __init__(self, database: Database, keyspace: Keyspace, config: LiveConfig) -> None:
        self._config = config
        self._database = database
        self._keyspace = keyspace
        self._script = keyspace.script(Path(__file__).with_suffix(".lua"))

    async def push(self, scopes: Collection[str]) -> None:
        """Copy these scopes as they now stand. An older copy never replaces a newer one."""
        async with self._database.connection() as connection:
            snapshots = await _read(connection, self._config, scopes)
        arguments: list[Argument] = ["put"]
        for snapshot in snapshots:
            arguments += [snapshot.scope, snapshot.version, snapshot.SerializeToString()]
        await self._script(arguments)

    async def since(self, cursor: Cursor) -> tuple[Cursor, list[pb.Snapshot]]:
        """Return the next cursor, and up to PAGE snapshots that changed after this one."""
        answer = await self._script(["since", cursor.token, cursor.count, PAGE])
        if not answer:
            raise Unavailable("the snapshots in Redis are being rebuilt")
        token, count, *changed = answer
        snapshots = [pb.Snapshot.FromString(content) for content in changed]
        for snapshot in snapshots:
            formats.check("snapshot", snapshot.format, formats.SNAPSHOT)
        return Cursor(token, count), snapshots

    def none_since(self, cursor: Cursor) -> Unchanged:
        """Let another script check that `since` would give nothing, to save a round trip."""
        fields = b"token=%b count=%b" % (cursor.token, cursor.count.lstrip(b"0"))
        return Unchanged(self._keyspace.key("snapshots:state"), fields)

    async def rebuild_if_doubtful(self) -> None:
        """After Redis has restarted or been emptied, copy everything that mining may need."""
        token = await self._script(["clear", secrets.token_hex(8)])
        if not token:
            return
        async with self._database.connection() as connection:
            online = await connection.fetch("SELECT holder FROM sessions")
            shared = await connection.fetch(
                "SELECT DISTINCT scope FROM modifiers WHERE scope NOT LIKE 'player:%'"
            )
        scopes = [player_scope(row[0]) for row in online] + [row[0] for row in shared]
        for start in range(0, len(scopes), PAGE):
            await self.push(scopes[start : start + PAGE])
        await self._script(["trust", token])


def modifiers_of(snapshot: pb.Snapshot) -> list[Modifier]:
    return [
        Modifier(
            m.stat,
            Decimal(m.value),
            m.source,
            m.start_ms,
            m.end_ms if m.HasField("end_ms") else None,
        )
        for m in snapshot.modifiers
    ]


async def _read(
    connection: Connection, config: LiveConfig, scopes: Collection[str]
) -> list[pb.Snapshot]:
    # Versions come first: a change that slips in between has a higher one, and its own push.
    versions = await connection.fetch(
        "SELECT scope, version FROM snapshot_versions WHERE scope = ANY($1)", scopes
    )
    holders = [int(s.removeprefix("player:")) for s in scopes if s.startswith("player:")]
    presences = await _presences(connection, config, holders)
    by_scope = {player_scope(holder): presence for holder, presence in presences.items()}
    modifiers = await store.of_scopes(connection, scopes)
    return [
        pb.Snapshot(
            scope=scope,
            version=version,
            format=formats.SNAPSHOT,
            presence=by_scope.get(scope),
            modifiers=map(_modifier, modifiers[scope]),
        )
        for scope, version in versions
    ]


async def _presences(
    connection: Connection, config: LiveConfig, holders: Collection[int]
) -> dict[int, pb.Presence]:
    registry = config.registry
    perks = await store.perks_of(connection, registry, holders)
    online = [one for one in await Players(connection, registry).by_holders(holders) if one.session]
    if not online:
        return {}
    presences = {one.holder: _presence(one, perks.get(one.holder, "")) for one in online}
    for part in registry.all(PresencePart):
        await part.fill(connection, online, presences)
    # This is one statement, since a rank's number only has a meaning under its own version.
    for holder, rank, version, joined_ms in await connection.fetch(
        "SELECT holder, rank, (SELECT max(version) FROM configs),"
        " coalesce(extract(epoch FROM started_at) * 1000, 0)::bigint"
        " FROM players LEFT JOIN sessions USING (holder) WHERE holder = ANY($1)",
        list(presences),
    ):
        game = catalogue(await config.at(connection, version))
        presences[holder].rank_key = game.rank(rank).key
        presences[holder].joined_ms = joined_ms
    return presences


def _modifier(m: Modifier) -> pb.Modifier:
    return pb.Modifier(
        stat=m.stat, value=str(m.value), source=m.source, start_ms=m.start_ms, end_ms=m.end_ms
    )


def _presence(player: Player, perks: str) -> pb.Presence:
    return pb.Presence(
        session=player.session,
        holder=player.holder,
        name=player.name,
        locale=player.locale,
        rank=player.rank,
        space=player.space,
        autosell=player.autosell,
        withheld=player.withheld,
        perks=perks,
        world=player.world,
        server=player.server,
    )
