import asyncio
import functools
import json
import logging
from contextlib import AsyncExitStack

import pytest
from hypothesis import settings

from minecake.config import files
from minecake.config.values import Settings
from minecake_tools.stack import servers as real
from tests.harness import configs
from tests.harness.game import Game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Or reading the same files, in each of eight services, takes most of each game's start.
files.parse = functools.cache(files.parse)
_validate = Settings.model_validate.__func__
_validate_once = functools.cache(lambda cls, tree: _validate(cls, json.loads(tree)))
Settings.model_validate = classmethod(lambda cls, tree: _validate_once(cls, json.dumps(tree)))


@pytest.fixture(scope="session")
async def servers(tmp_path_factory):
    """Started once. A test that stops one starts it again."""
    home = tmp_path_factory.mktemp("servers")
    made = {name: getattr(real, name)(home, "password") for name in ("nats", "redis", "postgres")}
    try:
        await asyncio.gather(*(server.child.start() for server in made.values()))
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

        async def start(*edits, treasures=False, at=None, **settings):
            base = configs.NO_CALENDAR + (() if treasures else configs.NO_TREASURE)
            folder = configs.write(tmp_path_factory.mktemp("config"), configs.edited(*base, *edits))
            game = Game(servers, folder, base, **settings)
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
