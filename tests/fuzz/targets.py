"""Each target gives any bytes to a parser, which must refuse them cleanly or read sense."""

import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from google.protobuf import json_format
from google.protobuf.message import DecodeError

from minecake.base import amounts
from minecake.base.columns import pack
from minecake.base.naming import Tolerance, meant
from minecake.base.refusal import Refused
from minecake.catalogue.build import catalogue
from minecake.catalogue.lookup import item_options
from minecake.config import commands
from minecake.config.problems import ConfigError
from minecake.internal.v1.snapshot_pb2 import Presence
from minecake.internal.v1.swings_pb2 import Gains
from minecake.runtime import connect
from minecake.runtime.reader.words import joined, words_of
from minecake.terrain import log, positions
from minecake.terrain.edits import Edit, change
from minecake.terrain.sections import Sections
from minecake.terrain.space import Epoch
from minecake.terrain.spaces import generation_of, space_of
from minecake.text.refusals import refusal_message
from minecake.text.translator import plain
from minecake.v1.stream_pb2 import BackendFrame, ProxyFrame
from minecake_economy.settling import pages
from minecake_economy.settling import rules as settling
from minecake_mining.swings.attempt import Attempt
from minecake_mining.swings.batch import Batch, Bundle
from minecake_mining.swings.doubts import WHEREABOUTS
from minecake_mining.swings.reports import Reports
from minecake_mining.swings.speed_limit import SpeedLimit
from minecake_mining.swings.stats import split, stats_of
from minecake_tools.services import SCHEMA
from tests.harness import configs
from tests.harness.terrain import column_of, drawn, keys_of, plan_of

FILES = configs.edited()
CONFIG = SCHEMA.load(FILES)
GAME = catalogue(CONFIG)
_GENERATION = generation_of(GAME.worlds["miel"])
EPOCH = Epoch(
    space="miel", number=1, seed=b"seed", generation=_GENERATION, last_loss=0, last_loss_ms=0
)
SPACE = space_of(CONFIG, EPOCH)
GLUCTATEUR = stats_of(
    CONFIG, Presence(holder=1, rank=8, space="miel", world="miel", locale="en"), [], 0
)


@dataclass(frozen=True)
class Target:
    read: Callable[[bytes], None]
    refusals: tuple[type[Exception], ...]
    examples: list[bytes]
    """The fuzzer starts from these valid inputs."""

    def run(self, content):
        """Return whether the input was accepted.

        A warning, such as numpy's on an overflow, is a failure.
        """
        with warnings.catch_warnings(action="error"):
            try:
                self.read(content)
            except self.refusals as error:
                refusal = error
            else:
                return True
        assert (
            plain(refusal_message(refusal, CONFIG).text)
            if isinstance(refusal, Refused)
            else str(refusal)
        )
        return False


def amount(content):
    text = content.decode(errors="replace")
    thousandths = amounts.parse_money(text)
    exact = amounts.exact(thousandths)
    assert 0 < thousandths <= amounts.LARGEST * amounts.MILLI
    assert re.sub("[^0-9]", "", text).strip("0") == str(thousandths).strip("0")
    assert amounts.parse_exact(exact) == thousandths


def command(content):
    line = content.decode(errors="replace")[: commands.MAX_LINE_LENGTH]
    _, rest = commands.split(line)
    words = words_of(rest)
    assert joined(words).raw == rest
    items = CONFIG.derive(item_options)
    for one in meant(items, joined(words[:3]).text, Tolerance.PREFIX)[:1]:
        assert meant(items, one.name.fr, Tolerance.EXACT) == [one]


def frame(content):
    """Decode a binary or JSON frame, and mine it in untouched terrain until Redis is needed."""
    message = connect.decode(ProxyFrame, content, as_json=content.startswith(b"{"))
    assert (np.abs(positions.rows_of(message.positions)["at"]) <= positions.FURTHEST).all()
    batch = Batch.read("stream", "server", message.swings.SerializeToString())
    rows = np.tile(np.frombuffer(GLUCTATEUR, np.uint8), (batch.size, 1))
    spaces = [SPACE for key, _ in batch.spaces if key == SPACE.id]
    players = np.zeros(batch.size, WHEREABOUTS)
    attempt = Attempt(Bundle([batch]), CONFIG, 0, spaces, split(rows), players, SpeedLimit())
    claim = attempt.prepare(Sections())
    [encoded] = Reports(attempt.mined(1, claim.cells)).results()
    results = BackendFrame.FromString(encoded).results

    assert sum(results.broken) == len(claim.edit.blocks)
    assert max(results.broken, default=0) <= 15
    assert not any(results.broken[swing] for group in results.refused for swing in group.swings)
    for entry in filter(None, claim.log_entries):
        regrown = log.regrowth(EPOCH, [log.parse_entry(bytes(8) + entry)])
        assert regrown.sections.tolist() == claim.edit.sections.tolist()
        assert (regrown.blocks & 0xFFF).tolist() == claim.edit.blocks.tolist()


def edit(content):
    decoded, sections = Edit.decode(content), Sections()
    try:
        sections.apply(decoded)
    except ValueError as error:
        raise AssertionError("an edit that was read cannot be applied") from error
    assert len(sections) == len(decoded.sections)
    assert len(decoded.positions()) == len(decoded.blocks)
    assert Edit.decode(decoded.encode()).encode() == decoded.encode()


def section(content):
    first, second = Sections(), Sections()
    keys = [keys_of(own, EPOCH, 0, 0, (0, 0)).ravel() for own in (first, second)]
    first.load(keys[0], [content])
    second.load(keys[1], first.encode(keys[0]))
    chunk = drawn(EPOCH, 0, 0, (0, 0), first)
    assert chunk == drawn(EPOCH, 0, 0, (0, 0), second)
    assert column_of(chunk).max() < len(SPACE.message().palette)


def log_entry(content):
    entry = log.parse_entry(content)
    regrown = log.regrowth(EPOCH, [entry])
    assert len(regrown.blocks) <= 2 * len(entry.cells_before)
    assert (regrown.blocks >> 12).max(initial=0) < len(SPACE.message().palette)


def gains(content):
    numbers = settling.AssetNumbers()
    batch = settling.Batch.read(content, numbers)
    held = [pages.Page.of({1: batch})]
    owed = pages.owed(held, dict.fromkeys(pages.holders_in(held), 0), list(numbers)).gains()
    paid, mined = sum(gain.amount for gain in owed), sum(batch.lines[2].tolist())
    assert paid == mined or 2**63 - 1 <= paid < mined


def config_file(content):
    """Load the configuration with one file replaced. The input's first line names that file."""
    name, _, text = content.partition(b"\n")
    if name.decode(errors="replace") in FILES:
        config = SCHEMA.load(FILES | {name.decode(): text})
        assert catalogue(config).active_worlds
        assert SCHEMA.effective(config)


def _frames():
    message = ProxyFrame()
    message.swings.spaces.add(id="miel", epoch=1)
    for x, y, pitch in ((0, 100, 0), (1, 100, 90), (1599, -63, -50), (-1600, 316, 10)):
        position = {"x": x, "y": y, "z": 7, "eye_x": x, "eye_y": y, "eye_z": 6}
        others = {"session": 1, "space": 0, "yaw": x, "pitch": pitch}
        for column, value in (position | others).items():
            getattr(message.swings, column).append(value)
    return [message.SerializeToString(), json_format.MessageToJson(message, indent=None).encode()]


def _gains():
    message = Gains(batch_id="stream:1:2", at_ms=2)
    message.versions.add(space="miel", epoch=1, version=3)
    column = pack(np.array([1, 2, 1]))
    message.columns.add(asset="item/cake", holders=column, amounts=column, proceeds=column)
    return [message.SerializeToString()]


def _claim():
    plan = plan_of(SPACE, [(14, 100, 0), (0, 3, -9)], [(5, 3, 1), (1, 2, 1)])
    return plan.claim(Sections(), 0)


def _stored_section():
    sections = Sections()
    sections.apply(Edit.of([EPOCH.key], np.array([change(0, n << 32, n) for n in range(8)]), 5))
    return sections.encode(sections.changed_after(0))


def _encoded(*texts):
    return [text.encode() for text in texts]


_CORRUPT = ValueError, DecodeError
TARGETS = {
    "amount": Target(amount, (amounts.AmountError,), _encoded("1 500,5", "1.5k", "1,500,000.25")),
    "command": Target(command, (Refused,), _encoded("/craft miel:ingot1 2 auto", "/sell Cake 1k")),
    "frame": Target(frame, (Refused,), _frames()),
    "edit": Target(edit, _CORRUPT, [_claim().edit.encode()]),
    "section": Target(section, _CORRUPT, _stored_section()),
    "log-entry": Target(log_entry, _CORRUPT, [bytes(8) + _claim().log_entries[0]]),
    "gains": Target(gains, _CORRUPT, _gains()),
    "config-file": Target(
        config_file,
        (ConfigError,),
        [f"{name}\n".encode() + text for name, text in FILES.items()],
    ),
}
