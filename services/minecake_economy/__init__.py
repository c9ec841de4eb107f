"""Pays what was mined, and everything that players do with it."""

from minecake.runtime.features import Service
from minecake_economy import autosell, craft, history, inventory, selling, settling, top, wallet

SERVICE = Service(
    "economy",
    [
        settling.FEATURE,
        wallet.FEATURE,
        inventory.FEATURE,
        selling.FEATURE,
        autosell.FEATURE,
        craft.FEATURE,
        history.FEATURE,
        top.FEATURE,
    ],
)
