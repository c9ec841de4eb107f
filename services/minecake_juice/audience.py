"""Those who are online, with what each wants to see and hear."""

from collections.abc import Collection
from dataclasses import dataclass

import asyncpg

from minecake import players
from minecake.players import Player
from minecake.runtime.database import Connection
from minecake_juice.preferences.rules import Preferences

_VIEW = f"""
    SELECT v.*, f.sounds, f.particles, f.announcements, f.spatula
    FROM ({players.VIEW}) v LEFT JOIN preferences f USING (holder)
"""
_OF_THE_PLAYER = len(Player.__annotations__)
_DEFAULTS = Preferences()


@dataclass(frozen=True)
class Listener:
    player: Player
    preferences: Preferences


def _listener(row: asyncpg.Record) -> Listener:
    chosen = row[_OF_THE_PLAYER:]
    preferences = _DEFAULTS if chosen[0] is None else Preferences(*chosen)
    return Listener(Player(*row[:_OF_THE_PLAYER]), preferences)


async def _where(connection: Connection, condition: str, *arguments: object) -> list[Listener]:
    rows = await connection.fetch(f"{_VIEW} WHERE {condition}", *arguments)
    return list(map(_listener, rows))


async def everyone(connection: Connection) -> list[Listener]:
    return await _where(connection, "holder IN (SELECT holder FROM sessions)")


async def by_holders(connection: Connection, holders: Collection[int]) -> list[Listener]:
    return await _where(connection, "holder = ANY($1) AND session <> 0", holders)


async def by_sessions(connection: Connection, sessions: Collection[int]) -> list[Listener]:
    chosen = "SELECT holder FROM sessions WHERE id = ANY($1)"
    return await _where(connection, f"holder IN ({chosen})", sessions)
