"""Check a SwingBatch, and bundle several into tables that compiled loops read."""

import hashlib
import itertools
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from minecake.base.columns import Records, between, int_fields
from minecake.base.refusal import Reason, Refused, malformed, too_large
from minecake.v1.mining_pb2 import SwingBatch

MAX_SWINGS = 1000
MAX_AGE_MS = 120_000
MAX_AHEAD_MS = 5000

_WHOLE_COLUMNS = "session", "space", "x", "y", "z"
_REAL_COLUMNS = "eye_x", "eye_y", "eye_z", "yaw", "pitch"
_COLUMNS = *_WHOLE_COLUMNS, *_REAL_COLUMNS

SWING = np.dtype(
    [*int_fields(*_WHOLE_COLUMNS, "batch"), *((name, "<f8") for name in _REAL_COLUMNS)]
)
Swings = Annotated[Records, SWING, 1]
"""A swing's `space` is an index into all that the bundle's batches list, or just past them."""

BATCH = np.dtype(int_fields("first", "past", "sequence", "time_ms", "salt", "server"))
Batches = Annotated[Records, BATCH, 1]
"""A batch has the swings from `first` to just before `past`, and its server's `name_tag`."""


def name_tag(name: str) -> int:
    return zlib.crc32(name.encode())


@dataclass(frozen=True)
class Batch:
    server: str
    claim_id: str
    sequence: int
    time_ms: int
    size: int
    spaces: list[tuple[str, int]]
    """Each id comes with the epoch that the game server believes it is in."""
    content: bytes

    @classmethod
    def read(cls, stream_id: str, server: str, content: bytes) -> Self:
        message = SwingBatch.FromString(content)
        size = len(message.session)
        if max(size, len(message.spaces)) > MAX_SWINGS:
            raise too_large(f"a batch has at most {MAX_SWINGS} swings")
        for column in _COLUMNS:
            if (length := len(getattr(message, column))) != size:
                raise malformed(f"the batch has {size} sessions but {length} entries in {column}")
        spaces = [(space.id, space.epoch) for space in message.spaces]
        if len(dict(spaces)) < len(spaces):
            raise malformed("the batch lists a space twice")
        sequence = message.sequence
        return cls(
            server, f"{stream_id}:{sequence}", sequence, message.time_ms, size, spaces, content
        )

    @property
    def id(self) -> str:
        return f"{self.claim_id}:{self.time_ms}"

    @property
    def digest(self) -> bytes:
        return hashlib.sha256(self.content).digest()[:16]

    @property
    def salt(self) -> int:
        """The salt makes this batch's draws its own, and the same each time that it is sent."""
        return int.from_bytes(hashlib.sha256(self.id.encode()).digest()[:8], signed=True)

    def check_age(self, now_ms: int) -> None:
        if self.time_ms < now_ms - MAX_AGE_MS:
            raise Refused(Reason.REASON_BATCH_EXPIRED)
        if self.time_ms > now_ms + MAX_AHEAD_MS:
            raise Refused(Reason.REASON_CLOCK_SKEW, ahead_ms=self.time_ms - now_ms)


class Bundle:
    """A bundle is the batches of one claim, from any number of game servers."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self.batches = batches
        self.listed_spaces = [space for batch in batches for space in batch.spaces]
        sizes = [batch.size for batch in batches]
        self.rows = between([0, *itertools.accumulate(sizes)])
        self.headers: Batches = np.array(list(map(_header, batches, self.rows)), BATCH)

        joined = SwingBatch.FromString(b"".join([batch.content for batch in batches]))
        self.swings: Swings = np.empty(sum(sizes), SWING)
        with np.errstate(invalid="ignore"):  # numpy warns when it widens a signalling NaN
            for name in _COLUMNS:
                self.swings[name] = np.array(getattr(joined, name))
        self.swings["batch"] = batch = np.arange(len(batches)).repeat(sizes)
        counts = np.array([len(one.spaces) for one in batches])
        own = self.swings["space"]
        in_bundle = own + (counts.cumsum() - counts)[batch]
        own[:] = np.where(own < counts[batch], in_bundle, len(self.listed_spaces))


def _header(batch: Batch, rows: slice) -> tuple[int, ...]:
    signed_sequence = batch.sequence - (batch.sequence >> 63 << 64)
    return rows.start, rows.stop, signed_sequence, batch.time_ms, batch.salt, name_tag(batch.server)
