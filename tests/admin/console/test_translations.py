import re
from pathlib import Path

import pytest

import minecake_admin
from minecake.config.texts import PLACEHOLDER
from minecake.text.translations import load_translations
from minecake_admin.console.formatter import Formatter


@pytest.mark.parametrize("file", ["console/texts.yml", "catalogue/sentences.yml"])
def test_both_languages_of_a_text_have_the_same_placeholders(file):
    french, english = (
        {key: set(PLACEHOLDER.findall(text)) for key, text in texts.templates.items()}
        for texts in load_translations(Path(minecake_admin.__file__).parent / file).values()
    )
    assert french
    assert french == english


def test_every_text_that_a_template_names_exists(config):
    services = Path(minecake_admin.__file__).parents[1]
    templates = "".join(path.read_text() for path in services.rglob("*.html"))
    named = set(re.findall(r"""\bt\(["']([\w.-]+)["'][,)]""", templates))
    assert len(named) > 100
    knows = Formatter("fr", config).knows
    assert [key for key in named if not (knows(key) or knows(f"{key}.other"))] == []


def test_the_console_does_not_group_the_digits_of_an_id(config):
    assert Formatter("en", config).say("player.undone", id=12345) == "undone by #12345"
