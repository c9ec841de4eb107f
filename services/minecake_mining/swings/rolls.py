"""Draw a swing's random numbers, the same however its batch is bundled, and on a resend."""

from minecake.base.columns import Record
from minecake.base.compiled import inlined
from minecake.terrain.generator import roll

XP, DYNAMITE, VOID_HARVEST, FIRST_TREASURE = range(4)
"""Each draw is keyed by its purpose, which a resend relies on. A new mechanic counts from 1000."""


@inlined
def draw(generator: Record, batch: Record, nth: int, purpose: int) -> float:
    """Draw in [0, 1) for a swing, which has `nth` swings that count before it in its batch."""
    return roll(generator, purpose << 48 | nth, batch.salt)
