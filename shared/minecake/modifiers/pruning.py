"""Redis drops the snapshots of players who left, and of shared scopes that have no modifier.

These are the ones that a rebuild would leave out. Each has been unchanged for a day, so no older
copy of it is still on its way.
"""

import secrets
from pathlib import Path

from minecake.base.time_units import DAY_MS
from minecake.infra.database import Database
from minecake.infra.keyspace import Keyspace
from minecake.modifiers.snapshots import PAGE

_NEEDED = """
    SELECT 'player:' || holder FROM sessions
    UNION SELECT scope FROM modifiers WHERE scope NOT LIKE 'player:%'
"""


class IdleSnapshots:
    def __init__(self, database: Database, keyspace: Keyspace) -> None:
        self._database = database
        self._script = keyspace.script(Path(__file__).with_suffix(".lua"))

    async def drop(self, now_ms: int) -> None:
        """Do this once a day, however often it is called and by however many replicas."""
        if not (look := await self._script(["look", now_ms, DAY_MS])):
            return
        token, count, unchanged = look
        async with self._database.connection() as connection:
            needed = {row[0].encode() for row in await connection.fetch(_NEEDED)}
        idle = [scope for scope in unchanged if scope not in needed]
        for start in range(0, len(idle), PAGE):
            new_token = secrets.token_hex(8)
            await self._script(["drop", token, new_token, count, *idle[start : start + PAGE]])
            token = new_token
