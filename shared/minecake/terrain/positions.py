"""Where players stand, as their game servers last said.

Every replica that needs this hears every report and keeps it in memory alone: game servers say it
again each second. Ages are in real time, since they tell whether a game server is still talking.
"""

import time
from typing import Any

import numpy as np
import numpy.typing as npt

from minecake.base.refusal import malformed, too_large
from minecake.internal.v1.bus_pb2 import Sightings
from minecake.v1 import travel_pb2

Rows = npt.NDArray[Any]

ROW = np.dtype(
    [
        ("session", "<i8"),
        ("space", "S32"),  # empty in the hub
        ("epoch", "<u4"),
        ("at", "<f8", 3),
        ("yaw", "<f4"),
        ("pitch", "<f4"),
        ("seen", "<f8"),  # on the monotonic clock of the process that keeps the row
    ]
)

MAX_A_FRAME = 1000
REPORTED_EVERY_SECONDS = 1
PRESENT_SECONDS = 10
"""Long enough for a game server to find another gateway."""
KEPT_SECONDS = 60
FURTHEST = 32_000

_MAX_A_SERVER = 4 * MAX_A_FRAME
_COLUMNS = ("session", "space", "x", "y", "z", "yaw", "pitch")


def rows_of(frame: travel_pb2.Positions) -> Rows:
    """A position that is no place at all is left out, so that one bad client hides no other."""
    count = len(frame.session)
    if max(count, len(frame.spaces)) > MAX_A_FRAME:
        raise too_large(f"a frame has at most {MAX_A_FRAME} positions")
    for column in _COLUMNS:
        if (length := len(getattr(frame, column))) != count:
            raise malformed(f"the positions have {count} sessions but {length} entries in {column}")
    ids, space = [s.id.encode() for s in frame.spaces], np.array(frame.space, np.int64)
    if space.max(initial=-1) >= len(ids) or max(map(len, ids), default=0) > ROW["space"].itemsize:
        raise malformed("a position's space is not listed, or its id is too long")
    rows = np.zeros(count, ROW)
    with np.errstate(invalid="ignore"):
        rows["session"], rows["yaw"], rows["pitch"] = frame.session, frame.yaw, frame.pitch
        rows["at"] = np.array([frame.x, frame.y, frame.z]).T
        rows["space"] = np.array(ids, ROW["space"])[space]
        rows["epoch"] = np.array([s.epoch for s in frame.spaces], np.uint32)[space]
        is_a_place = (np.abs(rows["at"]) <= FURTHEST).all(axis=1)
        return rows.compress(is_a_place & np.isfinite(rows["yaw"]) & np.isfinite(rows["pitch"]))


class Positions:
    def __init__(self) -> None:
        self._by_server: dict[str, Rows] = {}
        self._tidied_at = time.monotonic()

    def take(self, sightings: Sightings) -> None:
        now = time.monotonic()
        rows = np.frombuffer(bytearray(sightings.rows), ROW)
        rows["seen"] = now
        known = self._by_server.get(sightings.server, rows)
        if not np.array_equal(known["session"], rows["session"]):
            others = known[~np.isin(known["session"], rows["session"])]
            rows = np.concatenate([rows, others])[:_MAX_A_SERVER]
        self._by_server[sightings.server] = rows
        if now > self._tidied_at + KEPT_SECONDS:
            recent = {server: self.within(KEPT_SECONDS, server) for server in self._by_server}
            self._by_server = {server: rows for server, rows in recent.items() if len(rows)}
            self._tidied_at = now

    def within(self, seconds: float, server: str = "") -> Rows:
        """Those reported that recently, by one game server or by any."""
        tables = [rows for name, rows in self._by_server.items() if server in ("", name)]
        rows = np.frombuffer(b"".join(table.tobytes() for table in tables), ROW)
        return rows[rows["seen"] >= time.monotonic() - seconds]
