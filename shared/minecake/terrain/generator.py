"""A block is a keyed hash of its position, so untouched terrain is stored nowhere.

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

Hashes = npt.NDArray[np.uint64]
EpochIndex = Ints | int
"""Each position has the index of its epoch, or one index stands for them all."""

_RANGE = 2**63


class Generator:
    """A generator draws blocks in any of a few epochs at once."""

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

    def untouched(self, epoch_index: EpochIndex, positions: Ints) -> Bytes:
        """Return the original block at each position, which must be one that can break."""
        return self._blocks(epoch_index, positions, self._draw("terrain", epoch_index, positions))

    def regrown(
        self,
        epoch_index: EpochIndex,
        positions: Ints,
        claims: Ints,
        before: Callable[[Ints], Bytes],
    ) -> Bytes:
        """Draw a new block for each claim of a position. The two rarest never come straight back.

        `before` gives the blocks that were broken at some indexes of `positions`.
        """
        blocks = self._blocks(
            epoch_index, positions, self._draw("regrowth", epoch_index, positions, claims)
        )
        if len(rarest := (blocks >= Block.LEGENDARY.value).nonzero()[0]):
            blocks[rarest[blocks[rarest] == before(rarest)]] = Block.MASS
        return blocks

    def decoys(self, epoch_index: EpochIndex, positions: Ints) -> Bytes:
        """Draw an ore for each position, of any rarity alike, whatever is really there."""
        rarities = self._draw("decoy", epoch_index, positions) % np.uint64(len(RARITIES))
        return rarities.astype(np.uint8) + np.uint8(Block.COMMON)

    def roll(self, epoch_index: EpochIndex, subjects: Ints, salt: Ints | int) -> Floats:
        """Draw secret numbers in [0, 1). The same subject and salt always give the same number."""
        return self._draw("luck", epoch_index, subjects, salt).view(np.int64) / float(_RANGE + 2048)

    def _draw(
        self, purpose: str, epoch_index: EpochIndex, subjects: Ints, salt: Ints | int = 0
    ) -> Hashes:
        first, second = self._keys[purpose]
        hashes = _mix(subjects.view(np.uint64) ^ first[epoch_index])
        hashes += second[epoch_index] ^ np.asarray(salt, np.int64).view(np.uint64)
        return _mix(hashes) >> np.uint64(1)

    def _blocks(self, epoch_index: EpochIndex, positions: Ints, draws: Hashes) -> Bytes:
        rarity = np.zeros(positions.shape, np.uint8)
        # Thresholds go from the rarest up. Few draws pass any but the last.
        rarity += draws < self._at_least[-1][epoch_index]
        if (rare := np.nonzero(draws < self._highest_rare))[0].size:
            rare_epoch_index = epoch_index if isinstance(epoch_index, int) else epoch_index[rare]
            thresholds = self._at_least[:-1, rare_epoch_index].reshape(len(RARITIES) - 1, -1)
            rarity[rare] += (draws[rare] < thresholds).sum(axis=0, dtype=np.uint8)
        # No ore lies above the top. Unlike np.where, this mask needs no second array of blocks.
        rarity *= height(positions) <= self._ore_top[epoch_index]
        return rarity + np.uint8(Block.MASS)


@functools.lru_cache(maxsize=64)
def generator_for(*epochs: Epoch) -> Generator:
    return Generator(epochs)


def _by_column(rows: Sequence[Sequence[int]], width: int) -> Hashes:
    return np.array(rows, np.uint64).reshape(-1, width).T.copy()


@functools.lru_cache(maxsize=8192)
def _keys(seed: bytes, purpose: str) -> Sequence[int]:
    return struct.unpack(
        "<2Q", hashlib.blake2b(purpose.encode(), key=seed, digest_size=16).digest()
    )


@functools.lru_cache(maxsize=2048)
def _thresholds(epoch: Epoch) -> list[int]:
    """Return, for each rarity, the draw under which a block is at least that rare."""
    shares = itertools.accumulate(Fraction(rate) / 100 for rate in epoch.generation.rates[::-1])
    return [int(share * _RANGE) for share in shares]


def _mix(hashes: Hashes) -> Hashes:
    """Apply SplitMix64's finaliser, in place."""
    hashes ^= hashes >> np.uint64(30)
    hashes *= np.uint64(0xBF58476D1CE4E5B9)
    hashes ^= hashes >> np.uint64(27)
    hashes *= np.uint64(0x94D049BB133111EB)
    hashes ^= hashes >> np.uint64(31)
    return hashes
