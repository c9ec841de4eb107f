import pytest

from minecake_admin.catalogue import sentences


@pytest.mark.parametrize(
    ("total", "french", "english"),
    [
        (2, "A et B", "A and B"),
        (3, "A, B et 1 autre", "A, B and 1 other"),
        (1502, "A, B et 1 500 autres", "A, B and 1 500 others"),
    ],
)
def test_a_list_counts_those_that_it_leaves_out(total, french, english):
    assert sentences.listed(["A", "B"], total).by_locale() == {"fr": french, "en": english}
