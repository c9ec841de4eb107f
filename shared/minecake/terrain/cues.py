"""Juice gives the gateways a claim's cues as packed rows, by space and then by batch."""

from typing import Annotated

import numpy as np

from minecake.base.columns import Records

CUE = np.dtype(
    [
        ("session", "<i8"),
        ("chunk", "<i4"),
        ("target", "<i4", 3),
        ("pitch_bits", "<u4"),  # those of a float32
        ("space", "<u2"),
        ("batch", "<u2"),
        ("label", "<u2"),
        ("block", "u1"),
        ("accent", "u1"),
    ]
)
CueRows = Annotated[Records, CUE, 1]
