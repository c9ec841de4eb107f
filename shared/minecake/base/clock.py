"""The clock gives the game's time. No rule may ask the system, Postgres or Redis for it."""

import time
from datetime import UTC, datetime, timedelta

_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Clock:
    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000


def to_datetime(unix_ms: int) -> datetime:
    return _UNIX_EPOCH + timedelta(milliseconds=unix_ms)
