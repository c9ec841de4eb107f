"""What game servers draw and play: the manifest, and a cue for every swing."""

from minecake.runtime.features import Service
from minecake_juice import breaks, manifest

SERVICE = Service("juice", [breaks.FEATURE, manifest.FEATURE])
