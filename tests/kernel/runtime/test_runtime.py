"""These tests cover the outbox, the bus and shutdown."""

import asyncio
import contextlib
import struct
import time

import pytest

from minecake.config.schema import Schema
from minecake.infra import subjects, tasks
from minecake.v1.reply_pb2 import Reply
from minecake.v1.sell_pb2 import SellRequest
from tests.harness.waiting import eventually


async def test_files_that_take_longer_to_check_than_a_transaction_may_idle_are_taken(
    new_game, monkeypatch
):
    load = Schema.load
    loads = []

    def slowly(schema, contents, **options):
        loads.append(contents)
        assert len(loads) <= 2, "one service seeds the database, then one applies the edit"
        time.sleep(6)
        return load(schema, contents, **options)

    monkeypatch.setattr(Schema, "load", slowly)
    game = await new_game()
    applied = await game.apply(("resources.yml", "price: 1,", "price: 9,"))
    assert (applied.version, len(loads)) == (2, 2)


async def test_an_outbox_message_outlives_its_writer_and_not_a_rollback(game, monkeypatch):
    await game.player()
    runtime = game.runtimes["admin"]

    async def tell(text, error=None):
        async with runtime.work() as work:
            work.notify(await work.players.find("Alice"), Reply(texts=[text]))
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


async def test_a_request_that_reaches_a_replica_after_its_deadline_is_not_done(game):
    alice = await game.player(holding={"miel:common": 5})
    bus = game.runtimes["gateway"].bus
    sale = SellRequest(request_id="late", session=alice.session)

    async def send(deadline):
        content = struct.pack("<d", deadline) + sale.SerializeToString()
        await bus.client.request(bus.subject(subjects.call(SellRequest)), content, 30)
        return await alice.cookies()

    assert await send(time.time() - 1) == "0"
    assert await send(time.time() + 30) == "5"


async def test_request_ids_are_forgotten_after_a_day(game):
    await game.player()
    game.clock.skip(26 * 3600)
    await game.run_jobs("juice")
    assert await game.sql("SELECT count(*) FROM requests") == [(0,)]


async def test_a_process_ends_even_if_a_library_ignores_being_cancelled():
    async def reconnect():
        for _ in range(3):
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.Future()

    async def work():
        stubborn = asyncio.create_task(reconnect())
        await asyncio.sleep(0)
        return stubborn

    assert (await asyncio.to_thread(tasks.run, work())).done()
