import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.base import lookup, protobuf
from minecake.v1.mining_pb2 import SwingResults
from minecake.v1.stream_pb2 import BackendFrame

LOOP = """
import pathlib, sys
import numpy as np
from minecake.base import compiler
from minecake.base.columns import Ints
from minecake.base.compiled import compiled
import rule

@compiled
def apply(numbers: Ints) -> int:
    return rule.raised(numbers[0])

compiler.FOLDER = pathlib.Path(sys.argv[1])
print(apply(np.array([1])))
"""
RULE = """
from minecake.base.compiled import inlined
STEP = {}

@inlined
def raised(number: int) -> int:
    return number + STEP
"""


def test_a_loop_is_compiled_again_when_a_constant_changes_and_runs_with_no_cache(tmp_path):
    def run(step, cache):
        (tmp_path / "rule.py").write_text(RULE.format(step))
        command = [sys.executable, "-B", tmp_path / "loop.py", cache]
        return int(subprocess.run(command, capture_output=True, check=True).stdout)

    (tmp_path / "loop.py").write_text(LOOP)
    assert [run(step, tmp_path / "cache") for step in (1, 2)] == [2, 3]
    assert len(list(tmp_path.glob("cache/*/*.nbc"))) == 2
    assert run(3, tmp_path / "loop.py" / "cannot be made") == 4


def test_a_loop_never_reads_out_of_bounds():
    with pytest.raises(IndexError):
        lookup.lookup_of(np.arange(3), np.arange(2), 8)


def test_a_loop_refuses_other_types_rather_than_compiling_for_them():
    with pytest.raises(TypeError, match="No matching definition"):
        lookup.lookup_of(np.arange(3, dtype=np.int32), np.arange(3), 8)


@given(st.dictionaries(st.integers(-(2**63), 2**63 - 1), st.integers(0, 99)), st.integers(0, 9))
def test_a_lookup_agrees_with_a_dict(pairs, other):
    keys, values = np.array(list(pairs.items()), np.int64).reshape(-1, 2).T.copy()
    found = lookup.values_of(lookup.lookup_of(keys, values, len(keys)), np.append(keys, other))
    assert found.tolist() == [*values, pairs.get(other, lookup.ABSENT)]


@given(st.lists(st.integers(0, 2**32 - 1), max_size=80))
def test_a_frame_that_is_written_field_by_field_is_read_by_the_library(numbers):
    out = np.zeros(500, np.uint8)
    results = protobuf.open_field(out, 0, BackendFrame.RESULTS_FIELD_NUMBER)
    at = broken = protobuf.open_field(out, results, SwingResults.BROKEN_FIELD_NUMBER)
    for number in numbers:
        at = protobuf.put_varint(out, at, number)
    at = protobuf.close_field(out, results, protobuf.close_field(out, broken, at))
    assert BackendFrame.FromString(out[:at].tobytes()).results.broken == numbers
