"""A block is a keyed hash of its position, so untouched terrain is stored nowhere.

Stored worlds depend on every constant here. A change needs a new epoch for each of them.
"""

import functools
import hashlib
import itertools
import struct
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

import numpy as np

from minecake.base.columns import Bytes, Ints, Record, Records, int_fields, unpack
from minecake.base.compiled import inlined, signed
from minecake.base.words import bytes_equal_to, first_marked
from minecake.catalogue.kinds import RARITIES, Block
from minecake.terrain.geometry import STEP_X, STEP_Z, height
from minecake.terrain.space import Epoch

AIR, MASS, COMMON, LEGENDARY, DIABETIC, FLOOR = (
    int(Block[name]) for name in ("AIR", "MASS", "COMMON", "LEGENDARY", "DIABETIC", "FLOOR")
)

_PURPOSES = "terrain", "regrowth", "luck", "decoy"
_RARITY_COUNT = len(RARITIES)
_RANGE = 2**63
_JUST_OVER_RANGE = float(_RANGE + 2048)

GENERATOR = np.dtype(
    [
        *((purpose, "<u8", 2) for purpose in _PURPOSES),  # a secret key for each kind of draw
        ("at_least", "<u8", _RARITY_COUNT),  # from Common up: a lower draw is at least that rare
        *int_fields("min_y", "ore_top_y", "surface_y", "radius"),
    ]
)
Generators = Annotated[Records, GENERATOR, 1]


def generators_of(spaces: Iterable[tuple[Epoch, int]]) -> Generators:
    """Return a generator for each epoch, which comes with its space's radius."""
    return unpack(b"".join(itertools.starmap(_packed_generator, spaces)), GENERATOR)


@inlined
def untouched(generator: Record, spot: int) -> int:
    """Return the original block at a position that can break."""
    return _block(generator, spot, _draw(generator.terrain, spot, 0))


@inlined
def fill_untouched_layer(generator: Record, corner: int, blocks: Bytes, words: Ints) -> None:
    """Give a layer of a section its original blocks. `words` is a view of them.

    The first loop has no branch, so the processor draws several blocks at once. The second goes
    back to the few that are rarer than Common.
    """
    if height(corner) > generator.ore_top_y:
        blocks[:] = MASS
        return
    key = generator.terrain[0], generator.terrain[1]
    # A threshold can be 2**63, so each is lowered by one to fit a signed number.
    common = signed(generator.at_least[0] - np.uint64(1))
    rare = signed(generator.at_least[1] - np.uint64(1))
    for cell in range(len(blocks)):
        draw = signed(_draw(key, _in_layer(corner, cell), 0))
        blocks[cell] = MASS + int(draw <= common) + int(draw <= rare)
    for index, word in enumerate(words):
        left = bytes_equal_to(word, COMMON + 1)
        while left:
            cell = 8 * index + first_marked(left)
            blocks[cell] = untouched(generator, _in_layer(corner, cell))
            left &= left - 1


@inlined
def regrown(generator: Record, spot: int, claim: int) -> int:
    """Draw a new block for the claim, given by its version, that broke this position."""
    return _block(generator, spot, _draw(generator.regrowth, spot, claim))


@inlined
def decoy(generator: Record, spot: int) -> int:
    """Draw an ore of any rarity alike, whatever is really there."""
    return COMMON + signed(_draw(generator.decoy, spot, 0) % np.uint64(_RARITY_COUNT))


@inlined
def roll(generator: Record, subject: int, salt: int) -> float:
    """Draw a secret number in [0, 1). The same subject and salt always give the same one."""
    return signed(_draw(generator.luck, subject, salt)) / _JUST_OVER_RANGE


@inlined
def chance_of_at_least(generator: Record, rarity: int) -> float:
    """Return the chance that a block is of this rarity, counted from Common at 0, or rarer."""
    return float(generator.at_least[rarity]) / _JUST_OVER_RANGE


@inlined
def _in_layer(corner: int, cell: int) -> int:
    return corner + (cell & 15) * STEP_X + (cell >> 4) * STEP_Z


@inlined
def _block(generator: Record, spot: int, draw: np.uint64) -> int:
    if height(spot) > generator.ore_top_y:
        return MASS
    block = MASS + int(draw < generator.at_least[0])  # a branch here would often be mispredicted
    if draw < generator.at_least[1]:
        for rarity in range(1, _RARITY_COUNT):
            block += int(draw < generator.at_least[rarity])
    return block


@inlined
def _draw(key: Record, subject: int, salt: int) -> np.uint64:
    hashed = _mix(np.uint64(subject) ^ key[0]) + (key[1] ^ np.uint64(salt))
    return _mix(hashed) >> np.uint64(1)


@inlined
def _mix(hashed: np.uint64) -> np.uint64:
    """Apply SplitMix64's finaliser."""
    hashed = (hashed ^ hashed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    hashed = (hashed ^ hashed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return hashed ^ hashed >> np.uint64(31)


@functools.lru_cache(maxsize=4096)
def _packed_generator(epoch: Epoch, radius: int) -> bytes:
    generation = epoch.generation
    digests = (hashlib.blake2b(one.encode(), key=epoch.seed, digest_size=16) for one in _PURPOSES)
    shares = itertools.accumulate(Fraction(rate) / 100 for rate in generation.rates[::-1])
    row = (
        *(struct.unpack("<2Q", digest.digest()) for digest in digests),
        [int(share * _RANGE) for share in shares][::-1],
        generation.min_y,
        generation.surface_y - generation.mass_layers,
        generation.surface_y,
        radius,
    )
    return np.array(row, GENERATOR).tobytes()
