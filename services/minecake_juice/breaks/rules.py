"""These rules give each swing its pitch and its floating text."""

import functools
from collections.abc import Iterator, Sequence
from decimal import Decimal

import numpy as np

from minecake.base.amounts import MILLI
from minecake.base.columns import Floats, Ints, groups, pack, unpack
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import RARITY_OF, Block
from minecake.config.model import Config
from minecake.config.texts import LOCALES
from minecake.internal.v1.swings_pb2 import Cues, Outcome
from minecake.terrain.cues import CUE, CueRows
from minecake.terrain.geometry import chunk_of, position, section_of
from minecake.terrain.spaces import MINES
from minecake.text.translator import Translator
from minecake.v1.cue_pb2 import BreakCues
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
    x, y, z, blocks, spaces = map(
        unpack, (outcome.x, outcome.y, outcome.z, outcome.block, outcome.space)
    )
    rows = np.zeros(len(x), CUE)
    rows["session"] = unpack(outcome.session)
    rows["chunk"] = chunk_of(section_of(position(x, y, z)))
    rows["target"].T[:] = x, y, z
    pitch = pitches(config[JuiceSettings], blocks, unpack(outcome.streak))
    rows["pitch_bits"] = pitch.astype("<f4").view("<u4")
    rows["space"] = spaces
    rows["block"] = blocks
    rows["accent"] = unpack(outcome.accent)
    labels, rows["label"] = _labels(config, outcome, spaces, blocks)
    if not outcome.servers:
        return _as_frames(outcome, rows, labels)
    rows["batch"] = unpack(outcome.batch)
    return Cues(
        rows=rows.tobytes(), space_ids=outcome.spaces, servers=outcome.servers, labels=labels
    )


def _labels(config: Config, outcome: Outcome, spaces: Ints, blocks: Ints) -> tuple[list[str], Ints]:
    """Write each distinct label once, and say which one each cue has."""
    worlds = list(outcome.worlds)
    world = np.array(list(map(worlds.index, worlds)), np.int64)[spaces]
    locales = unpack(outcome.locale)
    values = unpack(outcome.value)
    value_rank = np.sort(values).searchsorted(values)
    kinds = ((value_rank * len(worlds) + world) * len(Block) + blocks) * len(LOCALES) + locales
    _, firsts, label_of_cue = np.unique(kinds, return_index=True, return_inverse=True)
    names = map(worlds.__getitem__, world[firsts].tolist())
    columns = (column[firsts].tolist() for column in (blocks, values, locales))
    return list(map(functools.partial(label, config), names, *columns)), label_of_cue


def _as_frames(outcome: Outcome, rows: CueRows, labels: Sequence[str]) -> Cues:
    """Make a frame for each space, for a gateway that may be of the first release."""
    answer = Cues(server=outcome.server)
    for space, own in groups(rows["space"].astype(np.int64), outcome.spaces):
        x, y, z = rows["target"][own].T.tolist()
        cues = BreakCues(
            space=space,
            session=rows["session"][own].tolist(),
            x=x,
            y=y,
            z=z,
            block=rows["block"][own].tolist(),
            pitch=rows["pitch_bits"][own].view("<f4").tolist(),
            label=[labels[index] for index in rows["label"][own]],
            accent=rows["accent"][own].tolist() if rows["accent"].any() else [],
        )
        frame = BackendFrame(cues=cues).SerializeToString()
        answer.spaces.add(space=space, chunks=pack(rows["chunk"][own]), frame=frame)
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
