"""Those who are online, with what each wants to see and hear."""

from collections.abc import Collection
from dataclasses import dataclass

import asyncpg

from minecake import players
from minecake.players import Player
from minecake.runtime.database import Connection
from minecake_juice.preferences.rules import Preferences

VIEW = f"""
    SELECT v.*, f.sounds, f.particles, f.announcements, f.spatula
    FROM ({players.VIEW}) v JOIN sessions USING (holder) LEFT JOIN preferences f USING (holder)
"""
_OF_THE_PLAYER = len(Player.__annotations__)
_DEFAULTS = Preferences()


@dataclass(frozen=True)
class Listener:
    player: Player
    preferences: Preferences


def listener_of(row: asyncpg.Record) -> Listener:
    """From a row that starts with the columns of VIEW."""
    chosen = row[_OF_THE_PLAYER : _OF_THE_PLAYER + len(_DEFAULTS)]
    preferences = _DEFAULTS if chosen[0] is None else Preferences(*chosen)
    return Listener(Player(*row[:_OF_THE_PLAYER]), preferences)


async def everyone(connection: Connection) -> list[Listener]:
    return list(map(listener_of, await connection.fetch(VIEW)))


async def by_holders(connection: Connection, holders: Collection[int]) -> list[Listener]:
    rows = await connection.fetch(f"{VIEW} WHERE holder = ANY($1)", holders)
    return list(map(listener_of, rows))


async def by_sessions(connection: Connection, sessions: Collection[int]) -> list[Listener]:
    rows = await connection.fetch(f"{VIEW} WHERE sessions.id = ANY($1)", sessions)
    return list(map(listener_of, rows))
