from pathlib import Path

import pytest

import minecake_admin
from minecake.config.texts import PLACEHOLDER
from minecake.text.translations import Translations, load_translations
from minecake_admin.catalogue import sentences
from minecake_admin.console.formatter import Formatter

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


@pytest.mark.parametrize("file", ["console/texts.yml", "catalogue/sentences.yml"])
def test_both_languages_of_a_text_have_the_same_placeholders(file):
    french, english = (
        {key: set(PLACEHOLDER.findall(text)) for key, text in texts.templates.items()}
        for texts in load_translations(Path(minecake_admin.__file__).parent / file).values()
    )
    assert french
    assert french == english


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


def test_the_console_does_not_group_the_digits_of_an_id(config):
    assert Formatter("en", config).say("player.undone", id=12345) == "undone by #12345"


def test_the_console_translates_a_problem_by_its_pattern(config):
    english = "it needs miel, which is off"
    assert Formatter("fr", config).cause(english) == "il demande miel, qui est éteint"
    assert Formatter("en", config).cause(english) == english
