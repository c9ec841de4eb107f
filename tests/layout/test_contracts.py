"""Each contract of `make lint` fails when one line breaks it."""

import pytest

CRAFT = "services/minecake_economy/craft"


@pytest.mark.parametrize(
    ("file", "line", "contract"),
    [
        (f"{CRAFT}/calls.py", "import minecake_tools.errors", "services use the kernel"),
        ("shared/minecake/runtime/core.py", "import minecake_social.jars", "use the kernel"),
        ("shared/minecake/ledger/book.py", "import minecake.runtime.core", "are layers"),
        ("shared/minecake/stray.py", "", "are layers"),
        (f"{CRAFT}/rules.py", "import random", "no global randomness"),
        ("services/minecake_social/koth/settings.py", "import time", "no global randomness"),
    ],
)
def test_an_import_against_the_layers_or_purity_is_refused(checkout, file, line, contract):
    checkout.append(file, line)
    assert f"{contract} BROKEN" in checkout.lint_imports(status=1)


def test_importing_a_feature_that_the_manifest_does_not_name_is_refused(checkout):
    checkout.append(f"{CRAFT}/calls.py", "import minecake_economy.crates.settings")
    assert "its manifest does not need crates" in checkout.lint_features(status=1)


def test_another_service_offers_only_its_settings_and_rules(checkout):
    checkout.append(f"{CRAFT}/calls.py", "import minecake_social.jars.store")
    checkout.replace(f"{CRAFT}/__init__.py", "__name__,", '__name__, needs=["jars"],')
    assert "another service offers only settings and rules" in checkout.lint_features(status=1)


def test_features_that_need_each_other_are_refused(checkout):
    import_later = "def later():\n    import minecake_economy.{}.calls"
    checkout.append(f"{CRAFT}/calls.py", import_later.format("history"))
    checkout.append("services/minecake_economy/history/calls.py", import_later.format("craft"))
    assert "in a circle" in checkout.lint_features(status=1)


def test_a_text_in_one_language_alone_is_refused(checkout):
    checkout.append(f"{CRAFT}/texts/fr.yml", 'oubli: "Coucou"')
    assert "craft/texts/en.yml lacks the text oubli" in checkout.lint_features(status=1)


def test_a_second_writer_of_a_table_is_refused(checkout):
    checkout.append(f"{CRAFT}/calls.py", 'QUERY = "DELETE FROM gangs"')
    assert "the table gangs has several writers" in checkout.lint_features(status=1)
