import re
from decimal import Decimal
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from minecake.base.phrases import Cash, duration
from minecake.config.commands import CommandsSettings
from minecake.config.texts import PLACEHOLDER, default_texts, flattened
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.runtime.money import price_line
from minecake.text.translations import fill
from minecake.text.translator import Translator, plain
from minecake_tools.play.markup import to_text
from minecake_tools.services import SCHEMA

ROOT = Path(__file__).parents[3]
FRENCH = default_texts(SCHEMA.registry, "texts/fr.yml")
ENGLISH = default_texts(SCHEMA.registry, "texts/en.yml")


def test_both_languages_have_the_same_texts_and_placeholders():
    def placeholders(texts):
        return {key: set(PLACEHOLDER.findall(text)) for key, text in texts.items()}

    assert placeholders(FRENCH) == placeholders(ENGLISH)


def test_every_text_that_the_code_names_exists(config):
    files = [*ROOT.glob("services/**/*.py"), *ROOT.glob("shared/**/*.py")]
    source = "".join(path.read_text() for path in files if "_pb2" not in path.name)
    groups = "|".join({key.partition(".")[0] for key in FRENCH})
    named = {
        key
        for key in re.findall(rf'"((?:{groups})\.[a-z.-]+)"', source)
        if not key.endswith((".yml", ".html"))
    }
    named |= {f"help.{key}" for key in config[CommandsSettings].commands}
    assert len(named) > 50
    assert named <= FRENCH.keys() | {key.rpartition(".")[0] for key in FRENCH}


@given(st.text(st.sampled_from([*"<>/\\{}#:' ax", "é"])) | st.just("{amount}<red>"))
def test_a_players_text_is_shown_as_it_is(config, name):
    said = Translator(config, "en").say("refusal.unknown-player", name=name)
    assert plain(said) == to_text(said).plain == f"No player is called {name}."


def test_what_minimessage_would_throw_on_is_replaced(config):
    assert Translator(config, "en").show("§kx\n") == "?kx?"


def test_the_owners_starting_copy_agrees_with_the_features_texts(config):
    for file, defaults in ("texts/fr.yml", FRENCH), ("texts/en.yml", ENGLISH):
        copied = dict(flattened(config.trees[file]))
        assert copied == {key: defaults[key] for key in copied}, "`make format` copies them"


def test_words_agree_with_their_numbers_in_each_language():
    def said(locale):
        return [fill("{n|bloc|blocs}", {"n": n}, str, locale) for n in (0, 1, Decimal("1.5"), 2)]

    assert said("fr") == ["bloc", "bloc", "bloc", "blocs"]
    assert said("en") == ["blocs", "bloc", "blocs", "blocs"]


def test_a_french_de_elides_before_a_vowel_sound():
    names = "XP", "Ann", "<red>Œufs", "Tokens", "MC_Bob", "8"
    said = [fill("boost de {name}", {"name": name}, str, "fr") for name in names]
    assert [text.removeprefix("boost ") for text in said] == [
        *("d'XP", "d'Ann", "d'<red>Œufs"),
        *("de Tokens", "de MC_Bob", "de 8"),
    ]


def test_a_duration_has_two_units(config):
    seconds = 6060, 2 * 86_400 - 1, 86_400 + 5400, 3599, 61, 0
    said = [Translator(config, "fr").show(duration(one * 1000)) for one in seconds]
    assert said == ["1 h 41 min", "2 j", "1 j 2 h", "59 min 59 s", "1 min 1 s", "0 s"]


def test_a_price_comes_first_and_is_labelled(config):
    line = price_line(Cash(1_500_000), Holdings({assets.COOKIES: 4_883_450_000}))
    assert plain(Translator(config, "fr").show(line)) == "Prix : ꏢ 1 500 ✔ (tu as ꏢ 4 883 450)"


def test_no_french_text_has_a_word_that_has_a_french_one():
    english = re.compile(r"\b(shift|click|craft|enchants?|pets?|staff|on/off|items?|top)\b", re.I)
    shown = {key: PLACEHOLDER.sub("", plain(text)) for key, text in FRENCH.items()}
    players = {key: text for key, text in shown.items() if not key.startswith("operator.")}
    assert {key: text for key, text in players.items() if english.search(text)} == {}
