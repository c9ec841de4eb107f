"""These bots dig across whole worlds at a walking pace, among the players of other game servers."""

import numpy as np

from minecake.base.columns import Ints
from minecake_tools.load.bots import BAND, FORWARD_X, FORWARD_Z, HEIGHT, WIDTH, Bots, Swings

SIDE = 1600
"""They stay in a square that every shipped world holds."""
SWINGS_A_STEP = 4
"""A gallery is two zones wide and two high, so 20 swings a second advance it by 5 blocks."""
_ACROSS = SIDE // (2 * WIDTH)
_GALLERIES = _ACROSS * (BAND // (2 * HEIGHT))
_BEHIND = 2


class Roamers(Bots):
    def _choose_paths(self) -> None:
        """Give each bot a gallery that no other has, on any game server."""
        galleries = np.random.default_rng(self._seed).permutation(_GALLERIES)
        self._lanes = galleries[self._nth * self._groups + self.number]
        self._start = self._rng.integers(SIDE, size=len(self.names)) * SWINGS_A_STEP

    def _swings_in_worlds(self, steps: Ints) -> Swings:
        step, zone = np.divmod(self._start + steps, SWINGS_A_STEP)
        row, column = np.divmod(self._lanes, _ACROSS)
        forward_x, forward_z = FORWARD_X[self._heading], FORWARD_Z[self._heading]
        along = np.where(forward_x + forward_z > 0, step % SIDE, SIDE - 1 - step % SIDE) - SIDE // 2
        middle = column * 2 * WIDTH + WIDTH - SIDE // 2
        across = middle + zone % 2 * WIDTH - (WIDTH + 1) // 2
        floor = 1 + self._heading * BAND + row * 2 * HEIGHT
        return Swings(
            x=np.where(forward_x, along, across),
            y=floor + zone // 2 * HEIGHT + HEIGHT // 2,
            z=np.where(forward_z, along, across),
            eye_x=np.where(forward_x, along + 0.5 - _BEHIND * forward_x, middle),
            eye_y=floor + 1.62 + np.zeros_like(zone),
            eye_z=np.where(forward_z, along + 0.5 - _BEHIND * forward_z, middle),
        )
