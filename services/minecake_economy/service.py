"""A feature of the economy service is registered by adding it to this list."""

from minecake.runtime.features import Service
from minecake_economy import (
    auction,
    autosell,
    boosts,
    craft,
    crates,
    gear,
    history,
    inventory,
    podiums,
    seasons,
    selling,
    settling,
    shop,
    top,
    vault,
    wallet,
)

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
        podiums.FEATURE,
        boosts.FEATURE,
        shop.FEATURE,
        crates.FEATURE,
        auction.FEATURE,
        gear.FEATURE,
        seasons.FEATURE,
        vault.FEATURE,
    ],
)
