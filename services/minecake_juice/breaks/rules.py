"""These rules give each swing its pitch and its floating text."""

import functools
from collections.abc import Iterator
from decimal import Decimal

import numpy as np

from minecake.base.amounts import MILLI
from minecake.base.columns import Floats, Ints, groups, pack, unpack
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import RARITY_OF, Block
from minecake.config.model import Config
from minecake.config.texts import LOCALES
from minecake.internal.v1.swings_pb2 import Cues, Outcome
from minecake.terrain.geometry import chunk_of, position, section_of
from minecake.terrain.spaces import MINES
from minecake.text.translator import Translator
from minecake.v1.stream_pb2 import BackendFrame
from minecake_juice.moments.settings import JuiceSettings

_HEADROOM_SEMITONES = 2
"""Clients stop at a pitch of 2. Starting this low keeps an Epic distinct at the combo's top."""


def pitches(settings: JuiceSettings, blocks: Ints, streaks: Ints) -> Floats:
    own = np.array([settings.sounds[cue.sound].semitones for cue in settings.by_block()])
    semitones = np.minimum(streaks, settings.combo_semitones) + own[blocks - Block.MASS]
    return np.asarray(2.0 ** ((semitones - _HEADROOM_SEMITONES) / 12))


@functools.lru_cache(maxsize=8192)
def label(config: Config, world: str, block: int, value: int, locale: int) -> str:
    kind = config[JuiceSettings].by_block()[block - Block.MASS].label
    if kind == "none":
        return ""
    translator = Translator(config, LOCALES[locale])
    rarity = RARITY_OF[block]
    if kind == "name":
        name = catalogue(config).items[f"{world}:{rarity}"].name.by_locale()[translator.locale]
        return translator.say(f"cue.{rarity}", text=name.upper())
    return translator.say(f"cue.{rarity}", text=f"+{translator.show(Decimal(value) / MILLI)}")


def cues_for(config: Config, outcome: Outcome) -> Cues:
    x, y, z, blocks = map(unpack, (outcome.x, outcome.y, outcome.z, outcome.block))
    chunks = chunk_of(section_of(position(x, y, z)))
    pitch = pitches(config[JuiceSettings], blocks, unpack(outcome.streak))
    columns = {"session": unpack(outcome.session), "x": x, "y": y, "z": z, "pitch": pitch}
    if (accents := unpack(outcome.accent)).any():
        columns["accent"] = accents
    lists = {name: column.tolist() for name, column in (columns | {"block": blocks}).items()}
    labelled = lists["block"], unpack(outcome.value).tolist(), unpack(outcome.locale).tolist()
    answer = Cues(server=outcome.server)
    spaces = list(zip(outcome.spaces, outcome.worlds, strict=True))
    for (space, world), rows in groups(unpack(outcome.space), spaces):
        frame = BackendFrame()
        cues = frame.cues
        cues.space = space
        for name, values in lists.items():
            getattr(cues, name).extend(values[rows])
        label_of = functools.partial(label, config, world)
        cues.label.extend(map(label_of, *(values[rows] for values in labelled)))
        content = frame.SerializeToString()
        answer.spaces.add(space=space, chunks=pack(chunks[rows]), frame=content)
    return answer


def counts_by_level(config: Config, outcome: Outcome) -> Iterator[tuple[str, int, int]]:
    """Yield a space, a level of feedback, and how many swings got that level there."""
    cues = config[JuiceSettings].by_block()
    names = [
        space if space == world else MINES
        for space, world in zip(outcome.spaces, outcome.worlds, strict=True)
    ]
    first_of_name = np.array([names.index(name) for name in names], np.int64)
    cells = first_of_name[unpack(outcome.space)] * len(Block) + unpack(outcome.block)
    for index, count in enumerate(np.bincount(cells).tolist()):
        if count:
            space, block = divmod(index, len(Block))
            yield names[space], cues[block - Block.MASS].level, count
