import numpy as np
import pytest

from minecake.base.columns import pack
from minecake.catalogue.kinds import Block
from minecake.config.texts import LOCALES
from minecake.internal.v1.swings_pb2 import Outcome
from minecake.text.translator import plain
from minecake.v1.stream_pb2 import BackendFrame
from minecake_juice.breaks import rules
from minecake_juice.moments.settings import JuiceSettings


def semitones(config, blocks, streaks):
    pitches = rules.pitches(config[JuiceSettings], np.array(blocks), np.array(streaks))
    return (12 * np.log2(pitches)).round().tolist()


def outcome(spaces, worlds, **given):
    """Build an outcome whose other columns are all zeros."""
    zeros = [0] * len(given["block"])
    names = "session", "x", "y", "z", "value", "streak", "locale", "accent"
    columns = dict.fromkeys(names, zeros) | given
    packed = {name: pack(np.array(column)) for name, column in columns.items()}
    return Outcome(spaces=spaces, worlds=worlds, **packed)


def test_a_combo_climbs_a_semitone_a_swing_for_one_octave(config):
    assert semitones(config, [Block.COMMON] * 4, [0, 1, 12, 50]) == [-2, -1, 10, 10]


def test_an_epic_is_still_higher_than_a_rare_at_the_top_of_a_combo(config):
    assert semitones(config, [Block.RARE, Block.EPIC], [50, 50]) == [11, 12]


@pytest.mark.parametrize(
    ("block", "locale", "text"),
    [
        (Block.MASS, "en", ""),
        (Block.COMMON, "en", "+1.5"),
        (Block.COMMON, "fr", "+1,5"),
        (Block.DIABETIC, "en", "HIVE AMBER"),
    ],
)
def test_a_label_is_empty_a_value_or_a_name_in_the_players_language(config, block, locale, text):
    assert plain(rules.label(config, "miel", block, 1500, LOCALES.index(locale))) == text


def test_each_space_gets_a_frame_of_its_own_cues(config):
    worlds = ["miel", "cookie"]
    swings = outcome(worlds, worlds, space=[0, 0, 1], block=[Block.MASS] * 3, x=[1, 2, 3])
    frames = [BackendFrame.FromString(one.frame) for one in rules.cues_for(config, swings).spaces]
    assert [(one.cues.space, one.cues.x) for one in frames] == [("miel", [1, 2]), ("cookie", [3])]


def test_private_mines_are_counted_together(config):
    spaces = ["miel", "mine:1", "mine:2"]
    swings = outcome(spaces, ["miel"] * 3, space=[0, 1, 2], block=[Block.RARE] * 3)
    assert list(rules.counts_by_level(config, swings)) == [("miel", 1, 1), (rules.MINES, 1, 2)]
