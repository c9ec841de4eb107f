"""A player's export has every row that refers to them, whichever feature wrote it."""

import json

from minecake.admin.v1 import players_pb2 as pb
from minecake.modifiers.rules import player_scope
from minecake.runtime.operators import OperatorCall

_TIMEOUT_SECONDS = 60
_REFERENCES = """
    SELECT conrelid::regclass::text, quote_ident(attname)
    FROM pg_constraint JOIN pg_attribute ON (attrelid, attnum) = (conrelid, conkey[1])
    WHERE contype = 'f' AND confrelid IN ('players'::regclass, 'holders'::regclass)
    ORDER BY 1, 2
"""
_LEDGER = """(
    SELECT holder, transaction, kind, at, asset, amount, note
    FROM entries JOIN transactions ON id = transaction ORDER BY transaction
)"""


async def export_player(
    call: OperatorCall, request: pb.ExportPlayerRequest
) -> pb.ExportPlayerResponse:
    """Export a player as JSON. Currencies stay in thousandths, and session ids are left out."""
    player = await call.about(request.player)

    async def rows(source: str, column: str, value: object) -> list[object]:
        query = f"SELECT to_jsonb(r) - 'session' FROM {source} r WHERE {column} = $1"
        if source == "sessions":
            query = query.replace("'session'", "'id'")
        found = await call.tx.fetch(query, value, timeout=_TIMEOUT_SECONDS)
        return [json.loads(row[0]) for row in found]

    tables = {"modifiers": await rows("modifiers", "scope", player_scope(player.holder))}
    for table, column in await call.tx.fetch(_REFERENCES):
        source = _LEDGER if table == "entries" else table
        tables[table] = tables.get(table, []) + await rows(source, column, player.holder)
    filled = {table: found for table, found in sorted(tables.items()) if found}
    return pb.ExportPlayerResponse(json=json.dumps(filled, indent=2, ensure_ascii=False))
