import re
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from minecake.game.commands import CommandsSettings
from minecake.text.templates import PLACEHOLDER, flattened, shipped
from minecake.text.voice import Voice, plain
from minecake_tools.play.markup import to_text

ROOT = Path(__file__).parents[2]
FRENCH, ENGLISH = shipped("texts/fr.yml"), shipped("texts/en.yml")


def test_both_languages_have_the_same_texts_and_placeholders():
    def placeholders(texts):
        return {key: sorted(PLACEHOLDER.findall(text)) for key, text in texts.items()}

    assert placeholders(FRENCH) == placeholders(ENGLISH)


def test_every_text_that_the_code_names_exists(config):
    files = [*ROOT.glob("services/**/*.py"), *ROOT.glob("shared/**/*.py")]
    source = "".join(path.read_text() for path in files if "_pb2" not in path.name)
    groups = "|".join({key.partition(".")[0] for key in FRENCH})
    named = {key for key in re.findall(rf'"((?:{groups})\.[a-z.-]+)"', source) if ".yml" not in key}
    named |= {f"help.{key}" for key in config[CommandsSettings].commands}
    assert len(named) > 50
    assert named <= FRENCH.keys()


@given(st.text(st.sampled_from([*"<>/\\{}#:' ax", "é"])) | st.just("{amount}<red>"))
def test_a_players_text_is_shown_as_it_is(config, name):
    said = Voice(config, "en").say("refusal.unknown-player", name=name)
    assert plain(said) == to_text(said).plain == f"No player is called {name}."


def test_what_minimessage_would_throw_on_is_replaced(config):
    assert Voice(config, "en").show("§kx\n") == "?kx?"


def test_the_package_has_the_same_texts_as_the_default_configuration(config):
    for file in ("texts/fr.yml", "texts/en.yml"):
        assert shipped(file) == dict(flattened(config.trees[file])), "`make format` copies them"
