"""In a private mine, its owner and a rival gang each take the drops of some of a guest's ores."""

from minecake.base.columns import Record
from minecake.base.compiled import inlined
from minecake.terrain.generator import roll

OWNER, GANG, NOBODY = 0, 1, -1


@inlined
def payee_of(generator: Record, batch: Record, spot: int, stats: Record) -> int:
    """Say who takes the drops of the ore at this position."""
    either = stats.taxes[OWNER] + stats.taxes[GANG]
    if either == 0:
        return NOBODY
    draw = roll(generator, spot, ~batch.salt)
    if draw < stats.taxes[OWNER]:
        return OWNER
    return GANG if draw < either else NOBODY
