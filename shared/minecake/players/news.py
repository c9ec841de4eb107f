"""News waits for a player who is offline, until they next join."""

import json
from collections.abc import Mapping

from minecake.infra.database import Connection

MOST_KEPT = 20
"""The oldest news makes way. What other players caused goes first, so they cannot bury the rest."""


async def keep(tx: Connection, holder: int, texts: Mapping[str, str], other: int | None) -> None:
    """Keep a line, which is erased with the `other` player whom it names."""
    await tx.execute(
        "INSERT INTO news (holder, texts, other) VALUES ($1, $2, $3)",
        holder,
        json.dumps(texts),
        other,
    )
    await tx.execute(
        "DELETE FROM news WHERE id IN (SELECT id FROM news WHERE holder = $1"
        f" ORDER BY other IS NULL DESC, id DESC OFFSET {MOST_KEPT})",
        holder,
    )


async def take(tx: Connection, holder: int, locale: str) -> list[str]:
    query = (
        "WITH told AS (DELETE FROM news WHERE holder = $1 RETURNING id, texts)"
        " SELECT texts ->> $2 FROM told ORDER BY id"
    )
    return [row[0] for row in await tx.fetch(query, holder, locale)]
