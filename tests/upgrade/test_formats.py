"""Today's code reads what each release stored, and would store the same bytes."""

import hashlib
import json
import struct
import zipfile
import zlib

import numpy as np
import pytest

from minecake import formats
from minecake.base.columns import halves
from minecake.config import outline
from minecake.infra import inbox
from minecake.infra.migrate import MIGRATIONS
from minecake.internal.v1.inbox_pb2 import Harvest, Milestone
from minecake.internal.v1.snapshot_pb2 import Snapshot
from minecake.internal.v1.swings_pb2 import BatchInputs, Gains
from minecake.terrain import cells, log
from minecake.terrain.boxes import box_at
from minecake.terrain.edits import Edit
from minecake.terrain.geometry import position
from minecake.terrain.sections import Sections
from minecake.terrain.space import Epoch, Space
from minecake_economy.settling.rules import AssetNumbers, Batch
from minecake_mining.swings import stats
from minecake_tools.backup import archive
from minecake_tools.services import SCHEMA
from tests.upgrade.harness import dumps
from tests.upgrade.harness.folders import files_in, trees_of
from tests.upgrade.harness.releases import RELEASES

FIRST = RELEASES[0]
FROZEN = dumps.load(FIRST.frozen / "data.json.gz")
each_release = pytest.mark.parametrize("release", RELEASES, ids=str)


def stored(kind, start, end=""):
    found = [
        value
        for name, (its_kind, value) in FROZEN["redis"].items()
        if its_kind == kind and name.startswith(start) and name.endswith(end)
    ]
    assert found, f"the frozen data has no {start}…{end}"
    return found


def test_every_format_has_the_version_that_these_tests_pin():
    versions = {name: value for name, value in vars(formats).items() if name.isupper()}
    assert versions == {
        "RELEASE": 2,
        "GAINS": 1,
        "REMEMBERED_BATCH": 1,
        "SNAPSHOT": 1,
        "INBOX": 1,
        "TERRAIN": 1,
        "REGROWTH_LOG": 1,
        "BACKUP": 1,
    }


@each_release
def test_no_released_migration_has_been_edited(release):
    digests = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in MIGRATIONS}
    assert list(digests.items())[: len(release.facts["migrations"])] == list(
        release.facts["migrations"].items()
    )


@each_release
def test_a_released_format_gets_no_new_migration_or_setting(release):
    number = release.facts["format"]
    is_unchanged = (
        len(MIGRATIONS) == len(release.facts["migrations"])
        and outline.released(number) == SCHEMA.outline
    )
    assert number < formats.RELEASE or is_unchanged, "raise formats.RELEASE"


@each_release
def test_every_setting_and_text_of_a_release_is_still_known(release):
    def lacking(old, new, name):
        if isinstance(old, dict) and new is not None:
            for key, child in old.items():
                if key in new or "*" in new:
                    yield from lacking(child, new.get(key, new.get("*")), f"{name}.{key}")
                else:
                    yield f"{name}.{key}"
        elif isinstance(old, list) and new is not None:
            yield from (f"{name}: {word}" for word in old if word not in new)

    assert list(lacking(outline.released(release.facts["format"]), SCHEMA.outline, "")) == []


def test_sections():
    sections = [s for s in stored("string", "terrain:") if not s.startswith(b"{")]
    mirror, keys = Sections(), np.arange(len(sections))
    mirror.load(keys, sections)
    assert set(halves(mirror.reserve(0).cells.tobytes())) == {cells.UNTOUCHED, cells.BROKEN}
    assert mirror.encode(keys) == sections


def test_the_regrowth_log():
    [entries] = stored("list", "terrain:miel:", ":log")
    for content in entries:
        entry = log.parse_entry(content)
        assert 0 < FROZEN["at_ms"] - entry.at_ms < 600_000
        packed = np.frombuffer(entry.boxes, "<i2").reshape(-1, 4).tolist()
        sizes = [[(sides >> shift & 31) + 1 for shift in (10, 5, 0)] for *_, sides in packed]
        boxes = np.concatenate(list(map(box_at, (box[:3] for box in packed), sizes)))
        found = halves(entry.cells_before)
        [again] = log.unversioned_entries(entry.at_ms, boxes, np.arange(len(boxes)), found, 1)
        assert entry.packed_version + again == content


def test_the_journal():
    [entries] = stored("stream", "journal")
    edits = [dict(fields)[b"edit"] for _, fields in entries]
    assert [Edit.decode(content).encode() for content in edits] == edits
    last = Edit.decode(edits[-1])
    assert last.spaces == [("miel", 1)]
    assert position(0, 100, 30) in last.positions()


def test_epochs():
    for fields in stored("hash", "space:"):
        written = json.loads(dict(fields)[b"settings"])
        again = json.loads(Epoch.model_validate_json(json.dumps(written)).model_dump_json())
        assert again == written | {"generation": written["generation"] | {"format": 1}}


def test_snapshots():
    [fields] = stored("hash", "snapshots", "snapshots")
    online = {s.presence.name: s for s in (Snapshot.FromString(c) for _, c in fields)}
    assert (online["Ada"].presence.rank, online["Cy"].presence.toll.tax) == (8, 10)
    assert "enchant:xp:3" in online["Ada"].presence.perks.split()
    assert ("prestige", "sale") in {(m.source, m.stat) for m in online["Ada"].modifiers}


def test_remembered_batches():
    config = SCHEMA.read(trees_of(files_in(FIRST.frozen / "config.zip")))
    heights = set()
    for remembered in stored("string", "claim:"):
        # The last of three MessagePack values, which starts with its digest.
        starts = [n for n in range(len(remembered)) if remembered.startswith(b"\x0a\x10", n)]
        [start] = [n for n in starts if (len(remembered) - n) % 256 == remembered[n - 1]]
        inputs = BatchInputs.FromString(remembered[start:])
        read = stats.decompress(config, inputs.terms, 1)
        [again] = stats.compress(read, [slice(None)])
        assert zlib.decompress(again) == zlib.decompress(inputs.terms)
        heights |= set(read.rows[["width", "height", "double"]].tolist())
    assert heights == {(5, 3, 0.5), (3, 2, 0.1), (5, 3, 0.3)}


def test_gains():
    numbers = AssetNumbers()
    batches = [Batch.read(content, numbers) for content in FROZEN["gains"]]
    assert {"counter/blocks", "item/miel:common", "currency/tokens"} <= numbers.keys()
    assert [batch.versions[0][:2] for batch in batches[-2:]] == [("miel", 1)] * 2


def test_the_inbox():
    assert Harvest.FromString(bytes.fromhex("080712080a046d69656c1009")) == Harvest(
        at_ms=7, values={"miel": 9}
    )
    milestone = Milestone(kind="rank", at_ms=7, holder=2, player_name="Ada", number=3)
    assert milestone.SerializeToString().hex() == "0a0472616e6b1007180222034164613003"


def test_a_backups_layout_is_read(tmp_path):
    manifest = (
        '{"product": "minecake", "format": 1, "taken_ms": 86400000, "game": 7, "migrations": [],'
        ' "tables": {"players": {"columns": ["holder", "name"], "rows": 1}}, "sequences": {"s": 3}}'
    )
    with zipfile.ZipFile(tmp_path / "backup", "w") as file:
        file.writestr("manifest.json", manifest)
        file.writestr("tables/players.copy", "1\tZoé\n")
    with archive.reading(tmp_path / "backup") as backup, backup.table("players") as rows:
        assert rows.read().decode() == "1\tZoé\n"
        assert backup.manifest.model_dump() == json.loads(manifest)


def test_a_later_format_is_refused_and_never_misread(config):
    epoch = Epoch.model_validate_json(dict(stored("hash", "space:miel")[0])[b"settings"])
    later = epoch.model_copy(
        update={"generation": epoch.generation.model_copy(update={"format": 2})}
    )
    entry = stored("list", "terrain:miel:", ":log")[0][0]
    for read in (
        lambda: Batch.read(Gains(batch_id="a", format=2).SerializeToString(), AssetNumbers()),
        lambda: stats.decompress(config, b"", 2),
        lambda: Space(later, 16, (), epoch.generation.mass, "normal"),
        lambda: log.parse_entry(entry[:8] + struct.pack("B", 2) + entry[9:]),
    ):
        with pytest.raises(formats.NewerFormat, match="format 2 is from a newer MineCake"):
            read()


async def test_a_message_in_a_later_format_waits_in_the_inbox(game):
    await game.stop("social")
    for number in (2, 1):
        payload = Harvest(at_ms=number).SerializeToString()
        put = "INSERT INTO inbox (topic, payload, due_ms, format) VALUES ('Harvest', $1, 0, $2)"
        await game.sql(put, payload, number)
    async with game.runtimes["admin"].work() as work:
        assert await inbox.take(work.tx, Harvest, 1, 10) == [Harvest(at_ms=1)]
    assert await game.waiting("Harvest") == 1
