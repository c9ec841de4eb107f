import asyncio
import functools
import json
import logging
from contextlib import AsyncExitStack

import pytest
from hypothesis import settings

from minecake.config import files
from minecake.config.schema import Schema
from minecake_tools.stack import servers as real
from tests.harness import configs
from tests.harness.game import Game, create_template

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Or checking the same configuration, in each of eight services, takes most of each game's start.
_read, _already_read = Schema.read, {}


def _read_once(schema, trees, version=0):
    key = id(schema), json.dumps(trees), version
    if key not in _already_read:
        _already_read[key] = _read(schema, trees, version)
    return _already_read[key]


Schema.read = _read_once
files.parse = functools.cache(files.parse.__wrapped__)


@pytest.fixture(scope="session")
async def servers(tmp_path_factory):
    """Started once. A test that stops one starts it again."""
    home = tmp_path_factory.mktemp("servers")
    made = {name: getattr(real, name)(home, "password") for name in ("nats", "redis", "postgres")}
    # Hashing a password for each connection, and waiting for the disk, would double a game's start.
    (home / "postgres/data/pg_hba.conf").write_text("host all all 127.0.0.1/32 trust\n")
    made["postgres"].child.command += ["--fsync=off", "--autovacuum=off"]
    try:
        await asyncio.gather(*(server.child.start() for server in made.values()))
        await create_template(made["postgres"].url)
        yield made
    finally:
        await asyncio.gather(*(server.child.stop() for server in made.values()))


@pytest.fixture
async def new_game(servers, tmp_path_factory, caplog):
    """Starts a game with edits to the shipped configuration. A logged bug fails the test.

    One that starts `at` an instant has a stopped clock.
    """
    for server in servers.values():
        if not server.child.is_running:
            await server.child.start()
    async with AsyncExitStack() as stack:

        async def start(*edits, treasures=False, at=None, restore=None, **settings):
            base = configs.NO_CALENDAR + (() if treasures else configs.NO_TREASURE)
            folder = configs.write(tmp_path_factory.mktemp("config"), configs.edited(*base, *edits))
            game = Game(servers, folder, base, restore, **settings)
            if at:
                game.clock.stop()
                game.clock.skip_to(at)
            return await stack.enter_async_context(game)

        yield start
    records = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    assert [r for r in records if r.levelno >= logging.ERROR and r.exc_info] == []


@pytest.fixture
async def game(new_game):
    return await new_game()


@pytest.fixture
async def rich_game(new_game):
    """Every block of Miel that can hold a resource is a Common."""
    return await new_game(configs.ALL_COMMON)


@pytest.fixture(scope="session")
def config():
    return configs.load()
