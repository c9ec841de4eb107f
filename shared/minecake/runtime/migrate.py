"""Brings the database's schema up to date. Any number of processes may do so at once."""

from collections.abc import Sequence
from pathlib import Path

from minecake.runtime.database import Database, lock
from minecake.runtime.environment import SetupError

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_TIMEOUT_SECONDS = 3600


async def migrate(database: Database, files: Sequence[Path] = MIGRATIONS) -> None:
    known = {path.stem: path for path in files}
    async with database.transaction() as tx:
        await lock(tx, "migrations")
        await tx.execute("CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)")
        applied = {row["name"] for row in await tx.fetch("SELECT name FROM migrations")}
        if newer := applied - known.keys():
            raise SetupError(
                f"the database is from a newer MineCake (it has {', '.join(sorted(newer))}): "
                "run that version, or restore a backup from before the upgrade"
            )
        for name, path in known.items():
            if name not in applied:
                await tx.execute(path.read_text(encoding="utf-8"), timeout=_TIMEOUT_SECONDS)
                await tx.execute("INSERT INTO migrations VALUES ($1)", name)
