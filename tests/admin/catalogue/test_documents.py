from hypothesis import given
from hypothesis import strategies as st

from minecake.config import edits, files
from minecake_admin.catalogue.documents import written


def test_an_export_reads_back_as_the_same_configuration(config):
    for file, tree in config.trees.items():
        assert files.parse(file, written(tree).encode()).tree == tree


@given(st.text(st.sampled_from([*" #:,{}[]'\"-&*!|>%@~?é1\n\t\\", "\ue020", "\u00a0"])))
def test_any_text_survives_an_export(text):
    tree = {"flat": text, "nested": {"a": text, "list": [text]}, "inline": {"a": text, "b": "x"}}
    assert files.parse("any.yml", written(tree).encode()).tree == tree


TREES = st.dictionaries(
    st.sampled_from("abc"),
    st.dictionaries(st.sampled_from("xy"), st.sampled_from("12"), min_size=1),
)


@given(TREES, TREES, TREES)
def test_new_files_lose_no_setting_that_the_console_changed(old, running, new):
    merged = edits.flattened(edits.with_edits(old, running, new))
    for setting, _, value in edits.changes(old, running):
        assert merged.get(setting, "") == value
    assert edits.with_edits(old, old, new) == new
