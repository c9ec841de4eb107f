"""Whatever is posted, rolled up, checkpointed and interrupted, the audit proves the books."""

import asyncio
import contextlib
import random
from collections import Counter
from pathlib import Path

import pytest

from minecake.base.time_units import DAY_MS
from minecake.infra.database import Database
from minecake.ledger import assets, batches, checkpoint, history, rollup
from minecake.ledger.assets import COOKIES, Move
from minecake.ledger.audit import audit
from minecake.ledger.book import Ledger
from minecake.ledger.errors import LedgerError
from minecake.ledger.flows import Flows

ASSETS = COOKIES, assets.item("cake"), assets.BLOCKS
HOLDERS = 1, 2, 3, 4
START_MS = 20_000 * DAY_MS


class Killed(Exception):
    pass


class Books:
    """These are a ledger with no service around it, and a clock that only a test moves."""

    def __init__(self, database):
        self.database = database
        self.now_ms = START_MS

    @contextlib.asynccontextmanager
    async def ledger(self):
        async with self.database.transaction() as tx:
            yield Ledger(tx, self.now_ms, "", Flows())

    async def post(self, *moves):
        async with self.ledger() as ledger:
            await ledger.post("test", moves)

    async def roll_up(self, before_ms, *, is_killed=False):
        with contextlib.suppress(Killed):
            async with self.database.transaction() as tx:
                if batch := await rollup.next_batch(tx, before_ms):
                    await rollup.roll_up(tx, batch)
                if is_killed:
                    raise Killed
                return bool(batch)

    async def check(self, before_ms):
        async with self.database.transaction() as tx:
            return await checkpoint.advance(tx, before_ms)

    async def audit(self, *, full):
        async with self.database.connection() as connection:
            return await audit(connection, full=full)

    async def problems(self, *, full):
        return "\n".join((await self.audit(full=full)).problems)

    async def sql(self, statement, *arguments):
        async with self.database.connection() as connection:
            return [tuple(row) for row in await connection.fetch(statement, *arguments)]


@pytest.fixture
async def books(databases):
    url = await databases.borrow()
    database = Database(url, "rollup", ad_hoc_queries=True)
    await database.open()
    made = Books(database)
    async with made.ledger() as ledger:
        for holder in HOLDERS:
            await ledger.holder("gang", f"g{holder}")
    yield made
    await database.close()
    await databases.drop(url)


@pytest.fixture
async def aged(books):
    """Each of three days has a gift and a payment: one is rolled up, one checked, one recent."""
    for _ in range(3):
        await books.post(Move(1, COOKIES, 10))
        await books.post(Move(1, COOKIES, -4), Move(2, COOKIES, 4))
        books.now_ms += DAY_MS
    await books.check(START_MS + 2 * DAY_MS)
    await books.roll_up(START_MS + DAY_MS)
    assert await books.sql("SELECT id FROM transactions ORDER BY 1") == [
        (0,),
        (3,),
        (4,),
        (5,),
        (6,),
    ]
    assert (await books.audit(full=False)).unread_entries == 3
    return books


@pytest.mark.parametrize("seed", range(3))
async def test_any_mix_of_play_and_upkeep_keeps_the_books_and_the_recent_detail(
    books, seed, monkeypatch
):
    monkeypatch.setattr(batches, "MOST_ENTRIES", 5)
    rng = random.Random(seed)
    posted = []

    async def play():
        asset, amount, (one, other) = rng.choice(ASSETS), rng.randint(1, 3), rng.sample(HOLDERS, 2)
        gain, loss = Move(one, asset, amount), Move(other, asset, -amount)
        moves = rng.choice([[gain], [loss], [gain, loss], None])
        with contextlib.suppress(LedgerError):
            async with books.ledger() as ledger:
                if moves:
                    await ledger.post("test", moves)
                else:
                    await ledger.lock([one])
                    await ledger.credit_income("mining", [gain])
            posted.extend((books.now_ms, move) for move in moves or [gain])

    for _ in range(60):
        books.now_ms += rng.choice([1, 600_000, DAY_MS // 2])
        await asyncio.gather(
            play(),
            play(),
            books.roll_up(books.now_ms - 3 * DAY_MS, is_killed=rng.random() < 0.5),
            books.roll_up(books.now_ms - 3 * DAY_MS) if rng.random() < 0.5 else play(),
            books.check(books.now_ms - rng.randint(1, 4) * DAY_MS),
        )
        quick, full = await books.audit(full=False), await books.audit(full=True)
        assert (quick.problems, full.problems, quick.entries) == ([], [], full.entries)
    while await books.roll_up(books.now_ms - 3 * DAY_MS):
        pass

    async with books.database.connection() as connection:
        starts_ms = await rollup.detail_starts_ms(connection)
        lines = {holder: await history.read(connection, holder, 1000) for holder in HOLDERS}
    assert START_MS < starts_ms <= books.now_ms - 3 * DAY_MS
    expected, found = Counter(), Counter()
    for at_ms, (holder, asset, amount) in posted:
        expected[at_ms < starts_ms, holder, asset] += amount
    for holder in HOLDERS:
        for line in lines[holder]:
            assert (line.kind == "carried") == (line.at_ms < starts_ms)
            found.update({(line.id == 0, holder, a): n for a, n in line.changes.items()})
    assert found == expected
    assert await books.sql("SELECT FROM entries WHERE amount = 0") == []


@pytest.mark.parametrize(
    ("tampering", "usual", "full"),
    [
        ("UPDATE balances SET amount = 19 WHERE holder = 1", "has 19", "has 19"),
        ("UPDATE entries SET amount = 11 WHERE transaction = 5", "up to 19", "up to 19"),
        ("UPDATE entries SET amount = 11 WHERE transaction = 3", "", "up to 19"),
        ("UPDATE entries SET amount = 7 WHERE (transaction, holder) = (0, 1)", "to 19", "to 19"),
        ("DELETE FROM entries WHERE transaction = 0", "up to 12", "up to 12"),
        ("UPDATE rolled_up_supply SET amount = 9", "transactions made 9", "transactions made 9"),
        ("UPDATE checkpoint_totals SET amount = 7 WHERE holder = 1", "to 19", "gives gang g1 7"),
    ],
)
async def test_the_audit_catches_tampering(aged, tampering, usual, full):
    await aged.sql(tampering)
    found = await aged.problems(full=False)
    assert usual in found if usual else not found
    assert full in await aged.problems(full=True)


async def test_raising_a_total_and_its_balance_together_is_caught(aged):
    await aged.sql("UPDATE entries SET amount = amount + 5 WHERE (transaction, holder) = (0, 2)")
    await aged.sql("UPDATE balances SET amount = amount + 5 WHERE holder = 2")
    assert await aged.problems(full=False) == (
        "the rolled-up totals of currency/cookies add up to 15, but their transactions made 10"
    )


async def test_rolling_up_hides_no_tampering(aged):
    await aged.sql("UPDATE entries SET amount = 11 WHERE transaction = 5")
    await aged.sql("UPDATE entries SET amount = 5 WHERE (transaction, holder) = (6, 2)")
    await aged.sql("UPDATE balances SET amount = 13 WHERE holder = 2")
    while await aged.check(aged.now_ms) or await aged.roll_up(aged.now_ms):
        pass
    assert await aged.sql("SELECT id FROM transactions ORDER BY id") == [(0,), (6,)]
    assert (await aged.problems(full=False)).splitlines() == [
        "gang g1 has 18 of currency/cookies, but its entries add up to 19",
        "transfer 6 (test) made 1 of currency/cookies",
    ]


async def test_the_manual_remakes_the_checkpoint_after_a_repair(aged):
    await aged.sql("UPDATE checkpoint_totals SET amount = 7")
    page = (Path(__file__).parents[3] / "docs/growth.md").read_text()
    async with aged.database.connection() as connection:
        await connection.execute(page.partition("```sql")[2].partition("```")[0])
    assert await aged.check(aged.now_ms)
    usual = await aged.audit(full=False)
    assert (usual.problems, usual.unread_entries, await aged.problems(full=True)) == ([], 6, "")


async def test_play_goes_on_during_a_batch_and_a_second_replica_stands_aside(aged):
    async with aged.database.transaction() as tx:
        await rollup.roll_up(tx, await rollup.next_batch(tx, aged.now_ms))
        await aged.post(Move(1, COOKIES, -18), Move(2, COOKIES, 18))
        assert not await aged.roll_up(aged.now_ms)
        assert await aged.problems(full=True) == ""
    assert await aged.problems(full=True) == ""


async def test_nothing_is_rolled_up_while_the_detail_is_held(aged):
    async with aged.database.transaction() as tx:
        assert await rollup.hold_detail(tx) == START_MS + 3600 * 1000
        assert not await aged.roll_up(aged.now_ms)
    assert await aged.roll_up(aged.now_ms)
