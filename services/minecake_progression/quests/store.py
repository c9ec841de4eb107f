"""This module reads and writes the boards, each of which holds a player's quests for one period."""

import json
from collections.abc import Collection, Iterable
from dataclasses import fields

from minecake.base.periods import Period
from minecake.infra import pruning
from minecake.infra.database import Connection
from minecake.players.reading import Player
from minecake.runtime.local_time import day_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.quests.rules import Board, Quest

_KEPT_DAYS = 14
_FIELDS = {field.name for field in fields(Quest)}
_WANTED = "unnest($1::bigint[], $2::text[], $3::bigint[]) AS wanted (holder, period, day)"


async def lock(tx: Connection, wanted: Collection[tuple[int, Period]]) -> list[Board]:
    """Lock these boards, starting those that are new. A player who was erased has none."""
    boards = await _select(tx, wanted)
    if missing := set(wanted) - {(board.holder, board.period) for board in boards}:
        await tx.execute(
            "INSERT INTO quest_boards (holder, period, day, rank, quests)"
            f" SELECT holder, period, day, rank, '[]' FROM {_WANTED} JOIN players USING (holder)"
            " ORDER BY 1, 2, 3 ON CONFLICT DO NOTHING",
            *_columns(missing),
        )
        boards += await _select(tx, missing)
    return boards


async def save(tx: Connection, boards: Iterable[Board]) -> None:
    if changed := [board for board in boards if board.is_changed]:
        await tx.execute(
            "UPDATE quest_boards b SET quests = new.quests::jsonb"
            " FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::text[])"
            " AS new (holder, period, day, quests)"
            " WHERE (b.holder, b.period, b.day) = (new.holder, new.period, new.day)",
            *_columns((board.holder, board.period) for board in changed),
            [json.dumps(list(map(vars, board.quests))) for board in changed],
        )


async def forget(work: UnitOfWork, player: Player) -> None:
    """Delete the boards before the erasure locks the holder, which is the order that play takes."""
    await work.tx.execute("DELETE FROM quest_boards WHERE holder = $1", player.holder)


async def prune_quests(work: UnitOfWork) -> None:
    today = day_of(work.config, work.now_ms)
    await pruning.prune(work.tx, "quest_boards", "day < $1", today - _KEPT_DAYS)


async def _select(tx: Connection, wanted: Iterable[tuple[int, Period]]) -> list[Board]:
    rows = await tx.fetch(
        f"SELECT holder, period, day, rank, quests FROM {_WANTED}"
        " JOIN quest_boards b USING (holder, period, day) ORDER BY 1, 2, 3 FOR UPDATE OF b",
        *_columns(wanted),
    )
    return [
        Board(holder, Period(length, day), rank, list(map(_quest, json.loads(quests))))
        for holder, length, day, rank, quests in rows
    ]


def _quest(stored: dict[str, object]) -> Quest:
    return Quest(**{name: stored[name] for name in _FIELDS & stored.keys()})  # type: ignore[arg-type]


def _columns(boards: Iterable[tuple[int, Period]]) -> list[tuple[object, ...]]:
    return list(zip(*((holder, *period) for holder, period in boards), strict=True))
