from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from minecake_progression.fragments.rules import merged
from minecake_progression.fragments.settings import FragmentsSettings


@given(counts=st.lists(st.integers(0, 500), min_size=5, max_size=5))
def test_merging_keeps_the_worth_and_leaves_nothing_to_merge(config, counts):
    held = Counter({f"fragment:xp{level}": n for level, n in enumerate(counts, start=1)})
    changes = merged(config[FragmentsSettings], ["xp"], held)
    assert sum(change * 3 ** int(item[-1]) for item, change in changes.items()) == 0
    held.update(changes)
    assert all(0 <= held[f"fragment:xp{level}"] < 3 for level in range(1, 5))
