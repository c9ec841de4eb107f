import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minecake.base.columns import pack
from minecake.internal.v1 import terrain_pb2
from minecake.internal.v1.swings_pb2 import GainColumn, Gains
from tests.fuzz.targets import TARGETS

SIGNALLING_NAN = bytes.fromhex("00009eff")


def edit(sections, counts, blocks, version=1):
    return terrain_pb2.Edit(
        version=version,
        spaces=[{"id": "miel", "epoch": 1, "section_count": len(sections)}],
        sections=pack(np.array(sections)),
        counts=pack(np.array(counts)),
        blocks=np.array(blocks, "<u2").tobytes(),
    ).SerializeToString()


def gains_for_one_holder(*amounts):
    holders = pack(np.ones(len(amounts), np.int64))
    column = GainColumn(asset="item/cake", holders=holders, amounts=pack(np.array(amounts)))
    return Gains(batch_id="b", columns=[column]).SerializeToString()


def example(name):
    return TARGETS[name].examples[0]


# What `make fuzz` has found, cut down to the cause: the target, the input, and whether it is read.
FOUND = {
    "a signalling NaN": (
        "frame",
        example("frame").replace(struct.pack("<f", 316), SIGNALLING_NAN),
        True,
    ),
    "a section twice": ("edit", edit([5, 5], [1, 1], [0, 1]), False),
    "a version past 63 bits": ("edit", edit([5], [1], [0], version=2**63), False),
    "an unknown block": ("section", example("section")[:-1] + b"\xff", False),
    "no header": ("log-entry", b"", False),
    "a sum past 64 bits": ("gains", gains_for_one_holder(2**62, 2**62, 1), True),
}


@pytest.mark.parametrize("cause", FOUND)
def test_what_the_fuzzer_found(cause):
    name, content, is_read = FOUND[cause]
    assert TARGETS[name].run(content) == is_read


@pytest.mark.parametrize("name", TARGETS)
def test_the_fuzzer_starts_from_inputs_that_are_read(name):
    assert all(map(TARGETS[name].run, TARGETS[name].examples))


@pytest.mark.parametrize("name", TARGETS)
def test_a_damaged_input_is_refused_or_still_makes_sense(name):
    target = TARGETS[name]

    @settings(max_examples=25 if name == "config-file" else 200)
    @given(st.sampled_from(target.examples), st.data())
    def damage(content, data):
        for _ in range(data.draw(st.integers(1, 3))):
            start, put = data.draw(st.integers(0, len(content))), data.draw(st.binary(max_size=4))
            cut = data.draw(st.sampled_from([len(put), 0, 1]))
            content = content[:start] + put + content[start + cut :]
        target.run(content)

    damage()
