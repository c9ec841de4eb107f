"""Migrations run once, while people play, and only add what older replicas tolerate."""

import asyncio
import subprocess

import asyncpg
import pytest

from minecake.infra.environment import SetupError
from minecake.infra.migrate import MIGRATIONS, migrate
from tests.harness.waiting import eventually
from tests.upgrade.harness import dumps
from tests.upgrade.harness.releases import RELEASES, ROOT

BUILD_AN_INDEX = """
-- An interrupted build leaves an index behind; this drops it.
DROP INDEX CONCURRENTLY IF EXISTS later;
CREATE INDEX CONCURRENTLY IF NOT EXISTS later ON balances (amount);
"""
READ_WHOLE_BY_THE_FIRST_RELEASE = (
    *("listings", "dropped_stacks", "koth_rounds", "mines"),
    *("outbox", "equipment", "operators", "airdrop_crates"),
)


@pytest.fixture
def migrate_with(game, tmp_path):
    def run(sql):
        (later := tmp_path / "9999_later.sql").write_text(sql)
        return migrate(game.runtimes["admin"].database, [*MIGRATIONS, later])

    return run


@pytest.fixture
async def long_transaction(game):
    """Yield a connection whose open transaction holds a writer's lock on `balances`."""
    connection = await asyncpg.connect(game.environment.postgres_url)
    await connection.execute("BEGIN; LOCK balances IN ROW EXCLUSIVE MODE")
    yield connection
    await connection.close()


def is_waiting(game, statement):
    waiting = "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE $1"
    return game.sql(waiting, f"%{statement}%")


async def test_a_migration_runs_once_and_whole_or_not_at_all(game, migrate_with):
    with pytest.raises(asyncpg.DivisionByZeroError):
        await migrate_with("CREATE TABLE later (n int); INSERT INTO later VALUES (1 / 0);")
    sql = "CREATE TABLE later (n int); INSERT INTO later VALUES (1);"
    assert sorted(await asyncio.gather(*(migrate_with(sql) for _ in range(3)))) == [
        [],
        [],
        ["9999_later"],
    ]
    assert await game.sql("SELECT n FROM later") == [(1,)]


async def test_a_replica_restarts_after_a_later_migration_unless_that_forbids_it(
    game, migrate_with
):
    await migrate_with("CREATE TABLE later (n int);")
    assert await migrate(game.runtimes["admin"].database) == []
    await game.sql("INSERT INTO migrations VALUES ('9999_breaking')")
    with pytest.raises(SetupError, match="it has 9999_breaking"):
        await migrate(game.runtimes["admin"].database)


async def test_play_goes_on_while_an_index_is_built(game, migrate_with, long_transaction):
    alice, _ = await game.player(holding={"cookies": 5}), await game.player("Bob")
    building = asyncio.gather(migrate_with(BUILD_AN_INDEX), migrate_with(BUILD_AN_INDEX))
    await eventually(lambda: is_waiting(game, "CREATE INDEX"))
    await alice.run("/pay Bob 2")
    await game.stop("economy")
    await game.start("economy")
    assert (await alice.cookies(), building.done()) == ("3", False)
    await long_transaction.execute("COMMIT")
    assert sorted(await building) == [[], ["9999_later"]]


async def test_an_interrupted_index_is_built_again(game, migrate_with, long_transaction):
    building = asyncio.create_task(migrate_with(BUILD_AN_INDEX))
    [(pid,)] = await eventually(lambda: is_waiting(game, "CREATE INDEX"))
    await game.sql("SELECT pg_cancel_backend($1)", pid)
    with pytest.raises(asyncpg.QueryCanceledError):
        await building
    await long_transaction.execute("COMMIT")
    is_valid = "SELECT indisvalid FROM pg_index WHERE indexrelid = 'later'::regclass"
    assert await game.sql(is_valid) == [(False,)]
    await migrate_with(BUILD_AN_INDEX)
    assert await game.sql(is_valid) == [(True,)]


async def test_play_goes_on_while_a_migration_waits_for_a_table(
    game, migrate_with, long_transaction
):
    alice, _ = await game.player(holding={"cookies": 5}), await game.player("Bob")
    altering = asyncio.create_task(migrate_with("ALTER TABLE balances ADD later int;"))
    await eventually(lambda: is_waiting(game, "ALTER TABLE"))
    await alice.run("/pay Bob 2")
    assert (await alice.cookies(), altering.done()) == ("3", False)
    await long_transaction.execute("COMMIT")
    assert await altering == ["9999_later"]


@pytest.mark.parametrize("release", RELEASES, ids=str)
async def test_migrations_only_add_what_a_release_tolerates(game, release):
    today = await dumps.columns(game.environment.postgres_url)
    for table, names in release.facts["columns"].items():
        is_fixed = release.facts["format"] == 1 and table in READ_WHOLE_BY_THE_FIRST_RELEASE
        kept = today[table] if is_fixed else today[table][: len(names.split())]
        assert kept == names.split(), table


@pytest.mark.parametrize(
    ("sql", "rule"),
    [
        ("CREATE INDEX later ON balances (amount);", "require-concurrent-index-creation"),
        ("ALTER TABLE players DROP COLUMN rank;", "ban-drop-column"),
        ("ALTER TABLE players RENAME rank TO position;", "renaming-column"),
        ("ALTER TABLE players ADD quests bigint NOT NULL;", "adding-required-field"),
    ],
)
def test_the_lint_refuses_what_would_stop_play_or_an_older_replica(tmp_path, sql, rule):
    (file := tmp_path / "9999_later.sql").write_text(sql)
    lint = ["scripts/lint-migrations", file]
    result = subprocess.run(lint, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (result.returncode, rule in result.stdout) == (1, True)
