"""Delivery finds who should see something, and sends it to their game servers."""

from minecake.runtime.features import Feature

FEATURE = Feature(
    __name__,
    needs=["preferences"],
)
