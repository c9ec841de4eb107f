"""A box is some blocks that someone asks to break. Its blocks go by y, then z, then x."""

from typing import Annotated

import numpy as np

from minecake.base.columns import Record, Records, int_fields
from minecake.base.compiled import inlined

MAX_BOX_SIDE = 32

BOX = np.dtype(
    int_fields(
        *("x", "y", "z", "size_x", "size_y", "size_z"),
        "space",  # an index into the plan's spaces
        "claimant",
        "swing",  # for the claimant's own use
        "eye",  # the position that `target` should be visible from, or 0 if it need not be
        "target",
        "is_unseen",  # the claim sets this
        "first_cell",  # the plan sets this
    )
)
Boxes = Annotated[Records, BOX, 1]


def box_at(corner: tuple[int, int, int], size: tuple[int, int, int]) -> Boxes:
    """Return one box, in a plan's first space."""
    boxes = np.zeros(1, BOX)
    boxes[["x", "y", "z", "size_x", "size_y", "size_z"]] = (*corner, *size)
    return boxes


@inlined
def volume(box: Record) -> int:
    return int(box.size_x * box.size_y * box.size_z)


@inlined
def sections_spanned(box: Record) -> int:
    count = 1
    for start, size in ((box.x, box.size_x), (box.y, box.size_y), (box.z, box.size_z)):
        count *= (start + size - 1 >> 4) - (start >> 4) + 1
    return count


@inlined
def clip(box: Record, generator: Record) -> None:
    """Cut off what cannot break: the air, the floor, and what is past the border."""
    radius = generator.radius
    box.x, box.size_x = _clipped(box.x, box.size_x, -radius, radius)
    box.y, box.size_y = _clipped(box.y, box.size_y, generator.min_y + 1, generator.surface_y + 1)
    box.z, box.size_z = _clipped(box.z, box.size_z, -radius, radius)


@inlined
def _clipped(start: int, size: int, low: int, past: int) -> tuple[int, int]:
    first = max(start, low)
    return first, max(min(start + size, past) - first, 0)
