"""What stands at a position: a keyed hash of it, so untouched terrain is stored nowhere.

Stored worlds depend on every constant here. A change needs a new epoch for each of them.
"""

import functools
import hashlib
import itertools
import struct
from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np
import numpy.typing as npt

from minecake.base.columns import Bytes, Floats, Ints
from minecake.catalogue.kinds import RARITIES, Block
from minecake.terrain.geometry import height
from minecake.terrain.space import Epoch

Words = npt.NDArray[np.uint64]
Which = Ints | int
"""For each position, the index of its epoch; or one index for them all."""

_RANGE = 2**63


class Generator:
    """Draws blocks in any of a few epochs at once."""

    def __init__(self, epochs: Sequence[Epoch]) -> None:
        self._keys = {
            purpose: _by_column([_keys(epoch.seed, purpose) for epoch in epochs], 2)
            for purpose in ("terrain", "regrowth", "luck", "decoy")
        }
        self._at_least = _by_column([_thresholds(epoch) for epoch in epochs], len(RARITIES))
        self._highest_rare = self._at_least[-2].max(initial=0)
        self._ore_top = np.array(
            [e.generation.surface_y - e.generation.mass_layers for e in epochs]
        )

    def untouched(self, which: Which, positions: Ints) -> Bytes:
        """The first block at each position, which must be one that can break."""
        return self._blocks(which, positions, self._draw("terrain", which, positions))

    def regrown(
        self, which: Which, positions: Ints, claims: Ints, before: Callable[[Ints], Bytes]
    ) -> Bytes:
        """A fresh draw for each claim of a position. The two rarest never come straight back.

        `before` gives the blocks that were broken at some indexes of `positions`.
        """
        blocks = self._blocks(which, positions, self._draw("regrowth", which, positions, claims))
        if len(rarest := (blocks >= Block.LEGENDARY.value).nonzero()[0]):
            blocks[rarest[blocks[rarest] == before(rarest)]] = Block.MASS
        return blocks

    def decoys(self, which: Which, positions: Ints) -> Bytes:
        """An ore for each position, of any rarity alike, that says nothing of what is there."""
        rarities = self._draw("decoy", which, positions) % np.uint64(len(RARITIES))
        return rarities.astype(np.uint8) + np.uint8(Block.COMMON)

    def luck(self, which: Which, subjects: Ints, salt: Ints | int) -> Floats:
        """Uniform in [0, 1): the same for the same subject and salt, and secret."""
        return self._draw("luck", which, subjects, salt).view(np.int64) / float(_RANGE + 2048)

    def _draw(self, purpose: str, which: Which, subjects: Ints, salt: Ints | int = 0) -> Words:
        first, second = self._keys[purpose]
        words = _mix(subjects.view(np.uint64) ^ first[which])
        words += second[which] ^ np.asarray(salt, np.int64).view(np.uint64)
        return _mix(words) >> np.uint64(1)

    def _blocks(self, which: Which, positions: Ints, draws: Words) -> Bytes:
        rarity = np.zeros(positions.shape, np.uint8)
        # Thresholds go from the rarest up. Few draws pass any but the last.
        rarity += draws < self._at_least[-1][which]
        if (few := np.nonzero(draws < self._highest_rare))[0].size:
            own = which if isinstance(which, int) else which[few]
            thresholds = self._at_least[:-1, own].reshape(len(RARITIES) - 1, -1)
            rarity[few] += (draws[few] < thresholds).sum(axis=0, dtype=np.uint8)
        rarity *= height(positions) <= self._ore_top[which]
        return rarity + np.uint8(Block.MASS)


@functools.lru_cache(maxsize=64)
def generator_for(*epochs: Epoch) -> Generator:
    return Generator(epochs)


def _by_column(rows: Sequence[Sequence[int]], width: int) -> Words:
    return np.array(rows, np.uint64).reshape(-1, width).T.copy()


@functools.lru_cache(maxsize=8192)
def _keys(seed: bytes, purpose: str) -> Sequence[int]:
    return struct.unpack(
        "<2Q", hashlib.blake2b(purpose.encode(), key=seed, digest_size=16).digest()
    )


@functools.lru_cache(maxsize=2048)
def _thresholds(epoch: Epoch) -> list[int]:
    """For each rarity, the draws under which a block is at least that rare."""
    shares = itertools.accumulate(Fraction(rate) / 100 for rate in epoch.generation.rates[::-1])
    return [int(share * _RANGE) for share in shares]


def _mix(words: Words) -> Words:
    """SplitMix64's finaliser, in place."""
    words ^= words >> np.uint64(30)
    words *= np.uint64(0xBF58476D1CE4E5B9)
    words ^= words >> np.uint64(27)
    words *= np.uint64(0x94D049BB133111EB)
    words ^= words >> np.uint64(31)
    return words
