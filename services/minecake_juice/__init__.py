"""What game servers draw and play: the manifest, cues, moments, and each player's screen."""

from minecake.runtime.features import Service
from minecake_juice import breaks, manifest, moments, preferences, screens

SERVICE = Service(
    "juice",
    [breaks.FEATURE, moments.FEATURE, screens.FEATURE, preferences.FEATURE, manifest.FEATURE],
)
