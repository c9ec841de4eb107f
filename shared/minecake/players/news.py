"""News waits for a player who is offline, until they next join."""

import json
from collections.abc import Mapping

from minecake.infra.database import Connection

MOST_KEPT = 20
"""A player's oldest news makes way for the latest."""


async def keep(tx: Connection, holder: int, texts: Mapping[str, str]) -> None:
    await tx.execute("INSERT INTO news (holder, texts) VALUES ($1, $2)", holder, json.dumps(texts))
    await tx.execute(
        "DELETE FROM news WHERE id IN"
        f" (SELECT id FROM news WHERE holder = $1 ORDER BY id DESC OFFSET {MOST_KEPT})",
        holder,
    )


async def take(tx: Connection, holder: int, locale: str) -> list[str]:
    query = (
        "WITH told AS (DELETE FROM news WHERE holder = $1 RETURNING id, texts)"
        " SELECT texts ->> $2 FROM told ORDER BY id"
    )
    return [row[0] for row in await tx.fetch(query, holder, locale)]
