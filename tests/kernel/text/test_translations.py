import pytest

from minecake.text.translations import Translations

CAKES = {"cakes.one": "{count} cake", "cakes.other": "{count} cakes"}


@pytest.mark.parametrize(
    ("locale", "count", "text"),
    [
        ("en", 0, "0 cakes"),
        ("fr", 0, "0 cake"),
        ("en", 1, "1 cake"),
        ("fr", 2, "2 cakes"),
        ("fr", 1_000_000, "1000000 cakes"),
    ],
)
def test_a_count_chooses_the_plural_form_of_its_language(locale, count, text):
    assert Translations(locale, CAKES).render("cakes", {"count": count}, str) == text


def test_a_value_is_never_read_as_a_template():
    texts = Translations("en", {"hello": "Hello {name} {1} {}"})
    assert texts.render("hello", {"name": "{name}"}, str) == "Hello {name} {1} {}"
