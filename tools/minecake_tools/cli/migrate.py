"""`minecake migrate` brings the database up to date."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg

from minecake import formats
from minecake.infra import migrate as migrations
from minecake.infra import replicas, tasks
from minecake.infra.database import Database
from minecake.infra.tls import Tls
from minecake_tools.cli.common import AsJson, failures_explained, print_json
from minecake_tools.errors import ToolError
from minecake_tools.stack import servers
from minecake_tools.stack.home import Home


def migrate(as_json: AsJson = False) -> None:
    """Migrate MINECAKE_POSTGRES_URL's database, or the local one, while people play."""
    with failures_explained(as_json=as_json):
        applied = tasks.run(_migrate())
    if as_json:
        print_json({"applied": applied, "format": formats.RELEASE})
        return
    for name in applied:
        print(f"Applied {name}.")
    print(f"The database is up to date, in format {formats.RELEASE}.")


async def _migrate() -> list[str]:
    folder = os.environ.get("MINECAKE_POSTGRES_TLS")
    async with _postgres() as url:
        tls = Tls.read(Path(folder)) if folder else None
        try:
            return await migrations.migrate(Database(url, replicas.connection_name("migrate"), tls))
        except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            cause = str(error) or "Postgres did not answer"
            raise ToolError(f"Migrating stopped, and can be tried again: {cause}") from error


@asynccontextmanager
async def _postgres() -> AsyncIterator[str]:
    """Give the database's URL. That of a stopped local stack is started for the time being."""
    home = Home()
    if url := os.environ.get("MINECAKE_POSTGRES_URL"):
        yield url
    elif not (home.folder / "postgres").is_dir():
        raise ToolError(
            f"there is no database in {home.folder}. "
            "Set MINECAKE_POSTGRES_URL, or MINECAKE_DATA to a local stack's folder."
        )
    elif home.is_in_use():
        yield servers.running_postgres_url(home.folder, home.secrets().postgres_password)
    else:
        with home.locked():
            server = servers.postgres(home.folder, home.secrets().postgres_password)
            try:
                await server.child.start()
                yield server.url
            finally:
                await server.child.stop()
