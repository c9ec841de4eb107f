"""Migrations and the outbox."""

import pytest

from minecake import players
from minecake.runtime.environment import SetupError
from minecake.runtime.migrate import MIGRATIONS, migrate
from minecake.v1.reply_pb2 import Reply
from tests.harness.waiting import eventually


async def test_a_migration_runs_once_whole_or_not_at_all_and_is_never_gone_back_on(game, tmp_path):
    database, later = game.runtimes["admin"].database, tmp_path / "9999_later.sql"
    later.write_text("CREATE TABLE later (n int); INSERT INTO later VALUES (1 / 0);")
    with pytest.raises(Exception, match="division by zero"):
        await migrate(database, [*MIGRATIONS, later])
    later.write_text("CREATE TABLE later (n int); INSERT INTO later VALUES (1);")
    for _ in range(2):
        await migrate(database, [*MIGRATIONS, later])
    assert await game.sql("SELECT n FROM later") == [(1,)]
    with pytest.raises(SetupError, match="9999_later"):
        await migrate(database)


async def test_a_letter_outlives_its_writer_and_not_a_rollback(game, monkeypatch):
    await game.player()
    runtime = game.runtimes["admin"]

    async def tell(text, error=None):
        async with runtime.work() as work:
            work.notify(await players.find(work.tx, "Alice"), Reply(texts=[text]))
            if error:
                raise error

    async def dies(_):
        raise ConnectionError

    with pytest.raises(LookupError):
        await tell("rolled back", LookupError())
    monkeypatch.setattr(runtime.outbox, "deliver", dies)
    with pytest.raises(ConnectionError):
        await tell("committed")
    await game.stop("admin")

    assert [notice.reply.texts for notice in await game.proxy.wait_for("notice")] == [["committed"]]
    await game.start("admin")
    await eventually(lambda: game.sql("SELECT 1 WHERE NOT EXISTS (SELECT FROM outbox)"))


async def test_request_ids_are_forgotten_after_a_day(game):
    await game.player()
    game.clock.skip(26 * 3600)
    await game.stop("juice")
    await game.start("juice")
    assert await eventually(lambda: game.sql("SELECT 1 WHERE NOT EXISTS (SELECT FROM requests)"))
