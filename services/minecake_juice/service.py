"""A feature of the juice service is registered by adding it to this list."""

from minecake.runtime.features import Service
from minecake_juice import breaks, delivery, manifest, moments, placeholders, preferences, screens

SERVICE = Service(
    "juice",
    [
        delivery.FEATURE,
        breaks.FEATURE,
        moments.FEATURE,
        screens.FEATURE,
        preferences.FEATURE,
        manifest.FEATURE,
        placeholders.FEATURE,
    ],
)
