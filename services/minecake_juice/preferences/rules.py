"""A player chooses how much of the game's feedback they get."""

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
        """Scale a count, rounding up so that only 0 % takes the particles away altogether."""
        return -(-count * self.particles // FULL)
