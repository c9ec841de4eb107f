"""These queries read who is online, with what each wants to see and hear."""

from collections.abc import Collection
from dataclasses import dataclass

import asyncpg

from minecake.players.reading import Player, view
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_juice.preferences.rules import Preferences

_OF_THE_PLAYER = len(Player.__annotations__)
_PLAYER_COLUMNS = ", ".join(Player.__annotations__)
_DEFAULTS = Preferences()


@dataclass(frozen=True)
class Listener:
    player: Player
    preferences: Preferences


def _listener(row: asyncpg.Record) -> Listener:
    chosen = row[_OF_THE_PLAYER:]
    preferences = _DEFAULTS if chosen[0] is None else Preferences(*chosen)
    return Listener(Player(*row[:_OF_THE_PLAYER]), preferences)


async def _where(work: UnitOfWork, condition: str, *arguments: object) -> list[Listener]:
    rows = await work.tx.fetch(
        f"SELECT {_PLAYER_COLUMNS}, f.sounds, f.particles, f.announcements, f.spatula"
        f" FROM ({view(work.config.registry)}) v LEFT JOIN preferences f USING (holder)"
        f" WHERE {condition}",
        *arguments,
    )
    return list(map(_listener, rows))


async def everyone(work: UnitOfWork) -> list[Listener]:
    return await _where(work, "holder IN (SELECT holder FROM sessions)")


async def by_holders(work: UnitOfWork, holders: Collection[int]) -> list[Listener]:
    return await _where(work, "holder = ANY($1) AND session <> 0", holders)


async def by_sessions(work: UnitOfWork, sessions: Collection[int]) -> list[Listener]:
    chosen = "SELECT holder FROM sessions WHERE id = ANY($1)"
    return await _where(work, f"holder IN ({chosen})", sessions)
