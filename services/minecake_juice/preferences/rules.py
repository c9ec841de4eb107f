"""A player's preferences."""

from typing import NamedTuple

from minecake.v1 import screen_pb2

FULL = 100


class Preferences(NamedTuple):
    sounds: int = FULL
    particles: int = FULL
    announcements: bool = True
    spatula: bool = False

    def message(self) -> screen_pb2.Preferences:
        return screen_pb2.Preferences(**self._asdict())

    def particle_count(self, count: int) -> int:
        """Rounded up, so that only 0 % takes a particle away altogether."""
        return -(-count * self.particles // FULL)
