"""This module reads and writes the leads table."""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields

from minecake.infra.database import Connection
from minecake.internal.v1.inbox_pb2 import LeadRaised
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.leads.rules import Evidence


@dataclass(frozen=True)
class Lead:
    id: int
    uuid: str
    name: str
    kind: str
    seen_ms: int
    other_uuid: str
    other_name: str
    evidence: Evidence


async def save(
    work: UnitOfWork, holder: int, kind: str, evidence: Evidence, other: int | None = None
) -> None:
    """Raise a lead, or bring its evidence up to date. One about a gang's bank is left out."""
    is_new = await work.tx.fetchval(
        """
        INSERT INTO leads (holder, kind, other, evidence, seen_ms)
        SELECT holder, $2, $3, $4, $5 FROM players
        WHERE holder = $1 AND EXISTS (SELECT FROM players WHERE holder = coalesce($3, $1))
        ON CONFLICT (holder, kind) WHERE dismissed_ms IS NULL
        DO UPDATE SET (other, evidence, seen_ms) = ($3, $4, $5)
        WHERE leads.evidence <> excluded.evidence RETURNING xmax = 0
        """,
        holder,
        kind,
        other,
        json.dumps(asdict(evidence)),
        work.now_ms,
    )
    if is_new:
        await work.emit(LeadRaised(at_ms=work.now_ms, holder=holder, kind=kind))


async def open_leads(
    connection: Connection, holder: int | None, older_than: int, count: int
) -> list[Lead]:
    rows = await connection.fetch(
        """
        SELECT id, p.uuid::text, p.name, kind, seen_ms, evidence,
            coalesce(o.uuid::text, '') AS other_uuid, coalesce(o.name, '') AS other_name
        FROM leads l JOIN players p USING (holder) LEFT JOIN players o ON o.holder = l.other
        WHERE dismissed_ms IS NULL AND id < $1 AND l.holder = coalesce($2, l.holder)
        ORDER BY id DESC LIMIT $3
        """,
        older_than or 2**63 - 1,
        holder,
        count,
    )
    return [Lead(**{**row, "evidence": _evidence(row["evidence"])}) for row in rows]


async def dismiss(work: UnitOfWork, number: int) -> tuple[int, str] | None:
    """Dismiss an open lead, and return its holder and its kind."""
    row = await work.tx.fetchrow(
        "UPDATE leads SET (dismissed_ms, seen_ms) = ($2, $2)"
        " WHERE id = $1 AND dismissed_ms IS NULL RETURNING holder, kind",
        number,
        work.now_ms,
    )
    return (row["holder"], row["kind"]) if row else None


async def dismissals(
    connection: Connection, holders: Collection[int]
) -> dict[tuple[int, str], int]:
    """Return when a lead was last dismissed, by holder and kind."""
    rows = await connection.fetch(
        "SELECT holder, kind, max(dismissed_ms) FROM leads"
        " WHERE holder = ANY($1) AND dismissed_ms IS NOT NULL GROUP BY holder, kind",
        holders,
    )
    return {(holder, kind): at_ms for holder, kind, at_ms in rows}


def _evidence(stored: str) -> Evidence:
    known = {field.name for field in fields(Evidence)}
    return Evidence(**{key: value for key, value in json.loads(stored).items() if key in known})
