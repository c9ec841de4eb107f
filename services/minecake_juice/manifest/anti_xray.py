"""These Paper settings hide a world's ores, for a game server that reads the terrain as it is."""

from minecake.terrain.space import Space
from minecake.v1.manifest_pb2 import AntiXray

_RANDOM_ORES = 2
_UNDER_NEXO_BLOCKS = "note_block"
_FILE = """\
anticheat:
  anti-xray:
    enabled: true
    engine-mode: {mode}
    max-block-height: {height}
    hidden-blocks: [{hidden}]
    replacement-blocks: [{replaced}]
"""


def paper_settings(space: Space) -> AntiXray:
    """Build the anti-xray settings. They give a height, or Paper would hide nothing above 64."""
    mass = space.epoch.generation.mass
    height = space.epoch.generation.max_y + 1
    ores = [ore.vanilla.removeprefix("minecraft:") for ore in space.ores]
    if any(look.nexo for look in (mass, *space.ores)):
        ores.append(_UNDER_NEXO_BLOCKS)
    hidden = list(dict.fromkeys(ores))
    replaced = [mass.vanilla.removeprefix("minecraft:")]
    return AntiXray(
        engine_mode=_RANDOM_ORES,
        max_block_height=height,
        hidden_blocks=hidden,
        replacement_blocks=replaced,
        paper_world_yml=_FILE.format(
            mode=_RANDOM_ORES, height=height, hidden=", ".join(hidden), replaced=", ".join(replaced)
        ),
    )
