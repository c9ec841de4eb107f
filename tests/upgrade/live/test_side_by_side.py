"""Each release's own services, under load, are replaced one by one with today's."""

import asyncio
import copy
import json
from contextlib import asynccontextmanager

import pytest

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.admin.v1.players_pb2 import ShowPlayerRequest
from minecake.infra.migrate import NEWER_SETTINGS
from minecake_tools.drill import rig as rigs
from minecake_tools.drill import runner
from minecake_tools.drill.catalogue import Drill
from minecake_tools.drill.mining import REGROWTH_SECONDS
from minecake_tools.errors import ToolError
from minecake_tools.load.scratch import load_config, query
from minecake_tools.services import SERVICES
from tests.harness.shell import Shell
from tests.harness.waiting import eventually
from tests.upgrade.harness.releases import RELEASES

LAST = "mining"


@asynccontextmanager
async def under_load(release, folder):
    """Yield the rig, with the release's services running, and today's ready to start."""
    config = load_config(REGROWTH_SECONDS, rigs.SWINGS_PER_SECOND, release.source / "config")
    async with release.running(folder, config.trees, replicas=2) as stack:
        todays = {name: stack.services.pop(f"{name}-2") for name in SERVICES}
        try:
            async with rigs.rig_on(stack, seed=1) as rig:
                rig.todays, rig.trees = todays, config.trees
                yield rig
        finally:
            stack.services |= {child.name: child for child in todays.values()}  # to be stopped


async def migrate(rig):
    return await asyncio.to_thread(Shell(rig.stack.home.folder).json, "migrate")


async def replace(rig, service):
    """Start today's replica, serve with both, then stop the release's."""
    services = rig.stack.services
    old, new = services[service], rig.todays[service]
    await new.start()
    await rig.until_serving()
    await old.stop()
    assert old.process.returncode == 0
    services[service] = new


def bugs_logged(stack):
    logs = [*(stack.home.folder / "logs").glob("*.log")]
    return [line for log in logs for line in log.read_text().splitlines() if '"traceback"' in line]


def with_a_rank_inserted(trees):
    trees = copy.deepcopy(trees)
    ranks, tiers = trees["ranks.yml"]["ranks"], trees["tools.yml"]["tiers"]
    ranks.insert(2, ranks[1] | {"key": "madeleine", "name": "Madeleine"})
    tiers["madeleine"] = tiers["biscuit"]
    files = {name: json.dumps(tree, ensure_ascii=False).encode() for name, tree in trees.items()}
    return pb.ApplyConfigRequest(files=files)


@pytest.mark.parametrize("release", RELEASES, ids=str)
async def test_a_rolling_upgrade_loses_nothing(release, tmp_path):
    async def rank_of_a_miner(rig):
        shown = await rig.admin.call(ShowPlayerRequest(player=rig.crews[0].names[0]))
        return shown.rank, shown.rank_key

    async def has_moved_up(rig):
        return await rank_of_a_miner(rig) == (9, "gluctateur")

    async def upgrade(rig):
        await migrate(rig)
        await rig.stop("social")
        await rig.start("social")  # an old replica still starts on the migrated database
        for service in (name for name in SERVICES if name != LAST):
            await replace(rig, service)

        applied = (await rig.admin.call(with_a_rank_inserted(rig.trees))).applied
        if release.facts["format"] == 1:
            assert list(applied.waiting_for) == [LAST]
            assert await rank_of_a_miner(rig) == (8, "gluctateur")
        await replace(rig, LAST)
        await eventually(lambda: has_moved_up(rig))

    async with under_load(release, tmp_path) as rig:
        result = await runner.run(rig, Drill("upgrade", upgrade), seed=1)
        assert (result.lost, result.duplicated, result.problems) == (0, 0, [])
        assert result.audit_clean
        assert min(result.done[kind] for kind in ("swings", "auctions", "payments")) > 8
        assert bugs_logged(rig.stack) == []


async def test_the_upgrade_fails_on_a_migration_that_the_first_release_does_not_tolerate(tmp_path):
    async def upgrade(rig):
        await migrate(rig)
        await query(rig.stack.environment.postgres_url, "ALTER TABLE listings ADD note text")
        await eventually(lambda: bugs_logged(rig.stack))
        await query(rig.stack.environment.postgres_url, "ALTER TABLE listings DROP note")

    async with under_load(RELEASES[0], tmp_path) as rig:
        await runner.run(rig, Drill("upgrade", upgrade), seed=1)
        assert any("note" in line or "cached" in line for line in bugs_logged(rig.stack))

        # Nor does that release start on settings that it does not know.
        url = rig.stack.environment.postgres_url
        await query(url, "INSERT INTO migrations VALUES ($1)", NEWER_SETTINGS)
        await rig.stop("social")
        with pytest.raises(ToolError, match="the database is from a newer MineCake"):
            await rig.start("social")
