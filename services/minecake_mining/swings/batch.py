"""Check a SwingBatch and read it into arrays, and bundle several batches into one table."""

import hashlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from minecake.base.columns import Floats, Ints, between
from minecake.base.refusal import Reason, Refused, malformed, too_large
from minecake.v1.mining_pb2 import SwingBatch

MAX_SWINGS = 1000
MAX_AGE_MS = 120_000
MAX_AHEAD_MS = 5000

_COLUMNS = ("session", "space", "x", "y", "z", "eye_x", "eye_y", "eye_z", "yaw", "pitch")


@dataclass(frozen=True)
class Swings:
    session: Ints
    space: Ints
    """Each is an index into the batch's spaces."""
    target: Ints
    eye: Floats
    yaw: Floats
    pitch: Floats

    def __len__(self) -> int:
        return len(self.session)


@dataclass(frozen=True)
class Batch:
    claim_id: str
    sequence: int
    time_ms: int
    digest: bytes
    spaces: list[tuple[str, int]]
    """Each id comes with the epoch that the game server believes it is in."""
    swings: Swings

    @classmethod
    def read(cls, stream_id: str, content: bytes) -> Self:
        message = SwingBatch.FromString(content)
        _check_shape(message)
        with np.errstate(invalid="ignore"):  # numpy warns when it widens a signalling NaN
            swings = Swings(
                session=np.array(message.session, np.int64),
                space=np.array(message.space, np.int64),
                target=np.array([message.x, message.y, message.z], np.int64).T,
                eye=np.array([message.eye_x, message.eye_y, message.eye_z], np.float64).T,
                yaw=np.array(message.yaw, np.float64),
                pitch=np.array(message.pitch, np.float64),
            )
        return cls(
            claim_id=f"{stream_id}:{message.sequence}",
            sequence=message.sequence,
            time_ms=message.time_ms,
            digest=hashlib.sha256(content).digest()[:16],
            spaces=[(space.id, space.epoch) for space in message.spaces],
            swings=swings,
        )

    @property
    def id(self) -> str:
        return f"{self.claim_id}:{self.time_ms}"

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
    """A bundle is the batches of one claim, with their swings in one table."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self.batches = batches
        self.spaces = [space for batch in batches for space in batch.spaces]
        self.edges = [0, *itertools.accumulate(len(batch.swings) for batch in batches)]
        """Each batch's swings start at an edge, and the last one's end at the last edge."""
        self.rows = between(self.edges)
        self.swings = batches[0].swings if len(batches) == 1 else self._joined()

    def _joined(self) -> Swings:
        parts = []
        first_space = 0
        for batch in self.batches:
            own = batch.swings.space
            listed = len(batch.spaces)
            space = np.where(own < listed, own + first_space, len(self.spaces))
            parts.append((vars(batch.swings) | {"space": space}).values())
            first_space += listed
        return Swings(*map(np.concatenate, zip(*parts, strict=True)))


def _check_shape(message: SwingBatch) -> None:
    count = len(message.session)
    if max(count, len(message.spaces)) > MAX_SWINGS:
        raise too_large(f"a batch has at most {MAX_SWINGS} swings")
    for column in _COLUMNS:
        if (length := len(getattr(message, column))) != count:
            raise malformed(f"the batch has {count} sessions but {length} entries in {column}")
    if len({space.id for space in message.spaces}) < len(message.spaces):
        raise malformed("the batch lists a space twice")
