import asyncio
import gc
import logging
from contextlib import AsyncExitStack

import asyncpg
import pytest
import uvloop
from hypothesis import settings

from minecake.infra import outages
from minecake.infra.migrate import migrate
from minecake.ledger.audit import audit
from minecake.runtime import core
from minecake_tools.stack import servers as real
from tests.harness import caches, configs
from tests.harness.databases import Databases, KeptPool
from tests.harness.game import Game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

caches.install()
asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())  # the loop that services run on


def pytest_collection_finish():
    gc.freeze()  # as a service does, so that collections skip all that the imports made
    gc.set_threshold(20_000)


def pytest_sessionfinish():
    gc.freeze()  # or exiting would first go through every cached configuration


@pytest.fixture(scope="session", autouse=True)
async def timeouts_stop_the_loop():
    """Stop the loop on a timeout, since uvloop would only log it and the test would still hang."""

    def handle(loop, context):
        loop.default_exception_handler(context)
        if isinstance(context.get("exception"), pytest.fail.Exception):
            loop.stop()

    asyncio.get_running_loop().set_exception_handler(handle)


@pytest.fixture(scope="session")
async def servers(tmp_path_factory):
    """Start the servers once. A test that stops one starts it again."""
    home = tmp_path_factory.mktemp("servers")
    made = {name: getattr(real, name)(home, "password") for name in ("nats", "redis", "postgres")}
    # Hashing a password for each connection, and waiting for the disk, would double a game's start.
    (home / "postgres/data/pg_hba.conf").write_text("host all all 127.0.0.1/32 trust\n")
    made["postgres"].child.command += ["--fsync=off", "--autovacuum=off"]
    try:
        await asyncio.gather(*(server.child.start() for server in made.values()))
        yield made
    finally:
        await asyncio.gather(*(server.child.stop() for server in made.values()))


@pytest.fixture(scope="session")
async def databases(servers):
    made = Databases(servers["postgres"])
    await made.create_template()
    return made


@pytest.fixture
async def new_game(servers, databases, tmp_path_factory, caplog, monkeypatch):
    """Start games with edits to the shipped configuration.

    A game that starts `at` an instant has a stopped clock. `restore` gets the game before it
    starts, and fills its empty servers. Once the games have stopped, the test fails on any problem
    of the ledger's audit and on any logged error, unless it told its game to `expect` them.
    """
    games, problems = [], []

    async def start_stopped_servers():
        for server in servers.values():
            if not server.child.is_running:
                await server.child.start()

    async def migrate_unless_reused(database):
        if not isinstance(database._pool, KeptPool):
            await migrate(database)

    async def end(game):
        """Stop a game, and give its database back only if it started and stopped cleanly."""
        await game.stop_all()
        await start_stopped_servers()
        async with databases.connection(game.environment.postgres_url) as connection:
            problems.extend(game.unexpected((await audit(connection)).problems))
        await databases.give_back(game.environment.postgres_url)

    await start_stopped_servers()
    monkeypatch.setattr(asyncpg, "create_pool", databases.create_pool)
    monkeypatch.setattr(core, "migrate", migrate_unless_reused)
    monkeypatch.setattr(outages, "_last_logged", {})  # or an earlier test's error would mute one
    async with AsyncExitStack() as stack:

        async def start(*edits, treasures=False, at=None, restore=None, **settings):
            base = configs.NO_CALENDAR + configs.NO_GUIDANCE
            base += () if treasures else configs.NO_TREASURE
            folder = configs.write(tmp_path_factory.mktemp("config"), configs.edited(*base, *edits))
            url = await (databases.borrow_unmigrated() if restore else databases.borrow())
            game = Game(servers, url, folder, base, **settings)
            games.append(game)
            if at:
                game.clock.stop()
                game.clock.skip_to(at)
            try:
                if restore:
                    await restore(game)
                await game.start_all()
            except Exception:
                await databases.drop(url)  # or its connections would starve the next tests
                raise
            stack.push_async_callback(end, game)
            return game

        yield start

    errors = _logged_errors(caplog)
    for game in games:
        errors = game.unexpected(errors)
    assert not problems, "the ledger's audit failed"
    assert not errors, "errors were logged"


def _logged_errors(caplog):
    records = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    formatter = logging.Formatter()
    return [formatter.format(record) for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
async def game(new_game):
    return await new_game()


@pytest.fixture
async def rich_game(new_game):
    """Every block of Miel that can hold a resource is a Common."""
    return await new_game(configs.ALL_COMMON)


@pytest.fixture
async def sure_game(new_game):
    """Every block is a Common worth a Cookie, with 2 XP, a Token, a Gem and a Shard."""
    return await new_game(configs.ALL_COMMON, *[configs.EVERY_BLOCK] * 3, configs.ROOMY)


@pytest.fixture(scope="session")
def config():
    return configs.load()
