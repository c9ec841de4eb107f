"""A swing's pitch and floating text."""

import functools
from decimal import Decimal

import numpy as np

from minecake.amounts import MILLI
from minecake.columns import Floats, Ints, pack, unpack
from minecake.config.model import Config
from minecake.game.catalogue import catalogue
from minecake.game.kinds import RARITY_OF, Block
from minecake.internal.v1.swings_pb2 import Located, Outcome
from minecake.terrain.geometry import chunk_of, position, section_of
from minecake.text.templates import LOCALES
from minecake.text.voice import Voice
from minecake.v1.stream_pb2 import BackendFrame
from minecake_juice.breaks.settings import JuiceSettings

_HEADROOM_SEMITONES = 2
"""Clients stop at a pitch of 2. Starting this low keeps an Epic distinct at the combo's top."""


def pitches(settings: JuiceSettings, blocks: Ints, streaks: Ints) -> Floats:
    own = np.array([settings.sounds[cue.sound].semitones for cue in settings.by_block()])
    semitones = np.minimum(streaks, settings.combo_semitones) + own[blocks - Block.MASS]
    return np.asarray(2.0 ** ((semitones - _HEADROOM_SEMITONES) / 12))


@functools.lru_cache(maxsize=8192)
def label(config: Config, space: str, block: int, value: int, locale: int) -> str:
    kind = config[JuiceSettings].by_block()[block - Block.MASS].label
    if kind == "none":
        return ""
    voice, rarity = Voice(config, LOCALES[locale]), RARITY_OF[block]
    if kind == "name":
        name = catalogue(config).items[f"{space}:{rarity}"].name.by_locale()[voice.locale]
        return voice.say(f"cue.{rarity}", text=name.upper())
    return voice.say(f"cue.{rarity}", text=f"+{voice.show(Decimal(value) / MILLI)}")


def cues_for(config: Config, outcome: Outcome) -> Located:
    x, y, z, blocks = map(unpack, (outcome.x, outcome.y, outcome.z, outcome.block))
    frame = BackendFrame()
    cues = frame.cues
    cues.space = outcome.space
    cues.session.extend(unpack(outcome.session).tolist())
    cues.x.extend(x.tolist())
    cues.y.extend(y.tolist())
    cues.z.extend(z.tolist())
    cues.block.extend(blocks.tolist())
    cues.pitch.extend(pitches(config[JuiceSettings], blocks, unpack(outcome.streak)).tolist())
    label_of = functools.partial(label, config, outcome.space)
    values, locales = unpack(outcome.value).tolist(), unpack(outcome.locale).tolist()
    cues.label.extend(map(label_of, blocks.tolist(), values, locales))
    return Located(
        space=outcome.space,
        server=outcome.server,
        chunks=pack(chunk_of(section_of(position(x, y, z)))),
        frame=frame.SerializeToString(),
    )
