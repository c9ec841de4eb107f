"""Match the spaces that a bundle's batches list with those that exist."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from minecake.base.columns import Records, int_fields
from minecake.terrain.space import Space
from minecake_mining.swings.stats import space_tag

UNKNOWN = -1

_LISTED = np.dtype(int_fields("space", "epoch", "is_stale", "tag"))
Listed = Annotated[Records, _LISTED, 1]
"""Each has an index into the spaces that exist, or UNKNOWN, and that space's `space_tag`."""


def match(listed: Sequence[tuple[str, int]], spaces: Sequence[Space]) -> Listed:
    """Return a row for each listed space, and a last one for the swings that name none."""
    known = {
        space.id: (index, space.epoch.number, space_tag(space.id, space.world))
        for index, space in enumerate(spaces)
    }
    rows = []
    for key, believed in (*listed, ("", 0)):
        index, epoch, tag = known.get(key, (UNKNOWN, 0, 0))
        rows.append((index, epoch, epoch != believed, tag))
    return np.array(rows, _LISTED)
