"""Data that each release wrote, with every system in use, opens whole under today's services."""

import zlib
from datetime import UTC, datetime

import numpy as np
import pytest
from numpy.lib.recfunctions import repack_fields

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.admin.v1.endgame_pb2 import GetEndgameRequest
from minecake.infra.database import Database
from minecake.infra.migrate import migrate
from minecake.internal.v1.snapshot_pb2 import Presence
from minecake.terrain.sections import Sections
from minecake.v1.mining_pb2 import SwingBatch, SwingResults
from minecake_mining.swings import stats
from minecake_tools.load.scratch import query
from tests.harness import configs
from tests.harness.outside import grant, revoke
from tests.harness.proxy import Proxy
from tests.harness.waiting import eventually
from tests.upgrade.harness import answers, dumps
from tests.upgrade.harness.folders import files_in
from tests.upgrade.harness.releases import RELEASES

each_release = pytest.mark.parametrize("release", RELEASES, ids=str)


@pytest.fixture
def reopen(new_game):
    """Start today's services on a release's data, with the clock stopped where it was frozen."""

    async def start(release, after_migrating=""):
        frozen = dumps.load(release.frozen / "data.json.gz")
        columns = {table: names.split() for table, names in release.facts["columns"].items()}
        lost = []

        async def restore(game):
            url = game.environment.postgres_url
            await dumps.restore(frozen, game.environment)
            before = await dumps.rows(url, columns)
            await migrate(Database(url, "tests"))
            if after_migrating:
                await query(url, after_migrating)
            after = await dumps.rows(url, columns)
            lost.extend(f"rows of {t}" for t in before if not set(before[t]) <= set(after[t]))

        at = datetime.fromtimestamp(frozen["at_ms"] / 1000, UTC).isoformat()
        game = await new_game(at=at, restore=restore)
        game.frozen, game.lost = frozen, lost
        return game

    return start


async def resent(game):
    """Return what the batch that was left unsettled gave at first, and what it gives now."""
    resend = game.frozen["resend"]
    proxy = Proxy(game.proxy.api, "survival-1", game.clock)
    proxy.stream_id = resend["stream_id"]
    again = await proxy.swing(SwingBatch.FromString(resend["batch"]))
    await proxy.close()
    return SwingResults.FromString(resend["results"]), again


async def what_is_not_whole(game):
    async def has_settled():
        buffered = (await game.runtimes["economy"].gains.state()).messages
        return not buffered and not await game.waiting("Harvest")

    first, again = await resent(game)
    await eventually(has_settled)
    found = game.lost + await game.audit()
    found += answers.differences(answers.data_of(first), answers.data_of(again), "resend")
    for api, records in (
        (game.proxy.api, game.frozen["public"]),
        (game.admin, game.frozen["admin"]),
    ):
        for record in records:
            now = answers.data_of(await api.call(answers.request_of(record)))
            found += answers.differences(record["answer"], now, record["type"])
    return found


@each_release
async def test_a_releases_data_is_whole(reopen, release):
    game = await reopen(release)
    assert await what_is_not_whole(game) == []


@each_release
async def test_a_releases_grant_that_was_undone_is_neither_repeated_nor_taken_twice(
    reopen, release
):
    game = await reopen(release)
    assert (await grant(game, "gems", 5, "Dee", source="votes")).is_repeat
    revoked = await revoke(game, source="votes")
    assert ([line.state for line in revoked.lines], revoked.taken, revoked.owed) == (
        ["revoked"],
        {},
        {},
    )
    granted = [one for one in (await game.history("Dee")).transactions if one.kind == "grant"]
    assert [bool(one.undone_by) for one in granted] == [True]


@each_release
async def test_a_releases_holes_regrow_when_they_are_due(reopen, release):
    game = await reopen(release)
    [record] = [
        r for r in game.frozen["public"] if getattr(answers.request_of(r), "space", 0) == "miel"
    ]
    read = answers.request_of(record)

    async def holes():
        chunks = (await game.proxy.api.call(read)).chunks
        return sum(s.blocks.count(0) for chunk in chunks for s in chunk.sections if s.y < 10)

    assert await holes() > 300
    game.clock.skip(1801)

    async def have_regrown():
        return not await holes()

    await eventually(have_regrown)


@each_release
async def test_a_releases_folder_applies_and_its_console_edits_stay(reopen, release):
    game = await reopen(release)
    history = (await game.admin.call(pb.ListConfigVersionsRequest())).versions
    assert [(one.version, one.note) for one in history] == [(3, ""), (2, "for the spring"), (1, "")]

    request = pb.ApplyConfigRequest(files=files_in(release.frozen / "config.zip"))
    applied = await game.running((await game.admin.call(request)).applied)
    assert "worlds.worlds.cookie.radius" in applied.kept
    assert "fraise" in await game.worlds()


async def test_the_check_fails_on_a_migration_that_demotes_players(reopen):
    game = await reopen(RELEASES[0], "UPDATE players SET rank = rank - 1 WHERE rank > 1")
    found = await what_is_not_whole(game)
    assert "rows of players" in found
    assert "minecake.admin.v1.ShowPlayerRequest.rankKey: 'gluctateur' became 'fraisier'" in found


async def test_the_check_fails_on_another_layout_of_sections(reopen, monkeypatch):
    load = Sections.load

    def load_backwards(sections, keys, stored):
        load(sections, keys, [one and one[:10] + one[:9:-1] for one in stored])

    monkeypatch.setattr(Sections, "load", load_backwards)
    found = await what_is_not_whole(await reopen(RELEASES[0]))
    assert any(one.startswith("minecake.v1.ReadChunksRequest.chunks") for one in found)


def test_stats_that_were_stored_without_a_later_field_read_it_as_zero(config, monkeypatch):
    player = Presence(holder=1, rank=8, space="miel", world="miel", locale="en")
    row = np.frombuffer(stats.stats_of(config, player, [], 0), stats.layout(config))
    earlier = repack_fields(row[[name for name in row.dtype.names if name != "double"]])
    monkeypatch.setitem(stats.ADDED_IN, "double", 2)
    read = stats.decompress(config, zlib.compress(earlier.tobytes()), 1)
    assert read.rows[["holder", "width", "double", "xp"]].tolist() == [(1, 5, 0, 1)]
    assert (read.treasure == row["treasure"]).all()


@each_release
async def test_the_shipped_files_switch_no_reward_on_in_a_releases_game_unless_asked(
    reopen, release
):
    game = await reopen(release)

    async def switched_on(*edits):
        request = pb.ApplyConfigRequest(files=configs.edited(*edits), force=True)
        await game.admin.call(request)
        systems = (await game.admin.call(GetEndgameRequest())).systems
        return [key for key in configs.GUIDANCE if systems[key]]

    assert await switched_on() == []
    await game.admin.call(pb.ImportConfigRequest(files={"systems.yml": b"auction: on"}))
    assert not (await game.admin.call(GetEndgameRequest())).systems["quests"]
    assert await switched_on(("systems.yml", "# quests: on", "quests: on")) == ["quests"]
    assert await switched_on() == ["quests"]
