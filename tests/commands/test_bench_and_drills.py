"""The benchmark and the drills run, and a drill fails when the game is broken."""

import json
import math

import pytest

from minecake_tools.drill import runner
from minecake_tools.drill.catalogue import DEFAULT_SHAPE, DRILLS, Drill
from minecake_tools.drill.testbed import new_testbed
from minecake_tools.load.scratch import query

FORGET_IDS = """
CREATE OR REPLACE FUNCTION forget() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('DELETE FROM %I WHERE id = $1', TG_TABLE_NAME) USING NEW.id;
    RETURN NEW;
END $$
"""


def test_the_benchmark_counts_every_swing(shell):
    report = shell.json("bench", "--players", "20", "--seconds", "1")
    assert (report["refused"], report["unpaid"], report["failed_calls"]) == (0, 0, 0)
    assert report["blocks_per_swing"] == 15
    assert min(report["swings_per_s"], report["pgbench_tps"], report["redis"]["swings_waiting"]) > 0
    assert {"mining", "postgres", "total"} <= set(report["cpu_us_per_swing"])


def test_the_benchmark_runs_small_servers_whose_players_load_chunks(shell):
    shape = "--players=30", "--per-server=10", "--chunks", "--hide-ores", "--replicas=2"
    report = shell.json("bench", *shape, "--seconds=3", "--no-baseline")
    assert (report["refused"], report["unpaid"], report["failed_calls"]) == (0, 0, 0)
    assert (report["servers"], report["blocks_per_swing"]) == (3, 15)
    assert min(report["columns_per_s"], report["cpu_us_per_swing"]["mining-2"]) > 0


def test_the_simulated_ledger_levels_off_at_its_retention(shell):
    assert "at least 7 days" in shell.run("bench-growth", "--ledger-days", "3", status=1).stderr
    plan = "--players=10", "--hours=1", "--ledger-days=7", "--days=12", "--every=4"
    readings = json.loads(shell.run("bench-growth", *plan).stdout)["readings"]
    early, full, later = (reading["entries"] for reading in readings)
    assert 1000 < early < full == later


def test_drills_are_listed_and_a_misspelt_one_is_named(shell):
    assert shell.run("drill", "--list").stdout.split() == list(DRILLS)
    assert "'kill-mining'" in shell.run("drill", "kill-minig", status=2).stderr


@pytest.fixture(scope="module")
async def testbed():
    async with new_testbed(DEFAULT_SHAPE, seed=1) as testbed:
        yield testbed


@pytest.mark.parametrize("name", ["postgres-failover", "redis-failover"])
async def test_a_failover_and_a_failback_lose_nothing(testbed, name):
    result = await runner.run(testbed, DRILLS[name], seed=1, max_recovery_s=math.inf)
    assert result.passed, result.as_text()


@pytest.mark.parametrize("table", ["requests", "gain_batches"])
async def test_a_drill_catches_broken_deduplication(testbed, table):
    url = testbed.stack.environment.postgres_url
    await query(url, FORGET_IDS)
    trigger = (
        f"CREATE TRIGGER forget BEFORE INSERT ON {table} FOR EACH ROW EXECUTE FUNCTION forget()"
    )
    await query(url, trigger)
    result = await runner.run(testbed, DRILLS["cut-answers"], seed=1)
    await query(url, f"DROP TRIGGER forget ON {table}")
    assert result.duplicated > 0
    assert result.audit_clean  # only the client's own books can tell
    assert not result.passed


async def test_a_drill_catches_lost_gains(testbed):
    async def drop_gains(testbed):
        replicas = testbed.stack.replicas_of("economy")
        await testbed.stop(*replicas)
        await testbed.until_serving("swings")
        await testbed.gains.jetstream.purge_stream((await testbed.gains.buffer()).config.name)
        await testbed.start(*replicas)

    result = await runner.run(testbed, Drill("drop-gains", drop_gains), seed=1)
    assert result.lost > 0
    assert not result.passed
