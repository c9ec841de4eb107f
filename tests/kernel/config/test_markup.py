"""Other plugins' habits in a configuration are refused, with what to write instead."""

import pytest

from minecake.catalogue.build import catalogue
from minecake.config.problems import ConfigError
from minecake.text.translator import Translator
from minecake_tools.services import SCHEMA
from tests.harness import configs
from tests.upgrade.harness.folders import trees_of

FR, HUB = "texts/fr.yml", '"<gray>Te voilà au hub."'
NAME = "name: Biscuit"

FLAWED = [
    (FR, HUB, "&6&lRetour au hub", 'write "<gold><bold>Retour au hub"'),
    (FR, HUB, "&aretour au hub", 'write "<green>retour au hub"'),
    (FR, HUB, "&6Niveau 5", 'write "<gold>Niveau 5"'),
    (FR, HUB, "!Attention au hub", 'write "!Attention au hub"'),
    (FR, HUB, '"&e&lMINE %player%"', 'write "<yellow><bold>MINE %player%"; %player% is another'),
    (FR, HUB, '"Retour &Lau hub"', "Retour <bold>au hub"),
    (FR, HUB, '"&#ffaa00Hub"', 'write "<#FFAA00>Hub"'),
    (FR, HUB, '"&x&F&F&A&A&0&0Hub"', 'write "<#FFAA00>Hub"'),
    (FR, HUB, '"<gren>Hub"', "write <green>"),
    (FR, HUB, '"<color:gren>Hub"', "write <color:green>"),
    (FR, HUB, '"<#FA0>Hub"', "six digits"),
    (FR, HUB, '"Tape /pay <joueur>"', r"write \<joueur>"),
    (FR, HUB, '"Salut {PLAYER}"', "{PLAYER} is another plugin's placeholder: remove it"),
    (FR, "payé {amount}.", "payé %vault_eco_balance%.", "this text can use {name}, {amount}"),
    (
        "ranks.yml",
        NAME,
        "name: &6Biscuit Doré",
        '<gold>, but a name is plain text: write "Biscuit Doré"',
    ),
    ("ranks.yml", NAME, "name: §bBiscuit", 'write "Biscuit", and give it colour: "#55FFFF"'),
    ("ranks.yml", NAME, "name: <gren>Biscuit", 'write "Biscuit", and give it colour: "#55FF55"'),
    ("ranks.yml", NAME, 'name: "&e&lMINE %player%"', 'write "MINE", and give it colour: "#FFFF55"'),
    ("ranks.yml", NAME, "name: Biscuit de {player}", "another plugin's placeholder"),
    ("worlds.yml", "{fr: Miel,", "{fr: &6Miel doré,", 'write "Miel doré"'),
    ("ranks.yml", NAME, "name: Pain&beurre", "for a plain &, put spaces around it"),
    (FR, HUB, '"<&c>Hub"', 'write "<red>Hub"'),
    (FR, HUB, '"#FFAA00Hub"', 'write "<#FFAA00>Hub"'),
    (FR, HUB, '"<rouge>Hub"', "write <red>"),
    (FR, HUB, '"<gradient:#ff0000:bleu>Hub"', "write <gradient:#ff0000:blue>"),
    (FR, HUB, '"&lTrop &cloin"', 'write "<bold>Trop <reset><red>loin"'),
    (FR, HUB, '"&bhttps://x.example/?a=1&b=2"', 'write "<aqua>https://x.example/?a=1&b=2"'),
]
UNREADABLE = [
    (FR, HUB, "&6Retour", 'write "<gold>Retour"'),
    (FR, HUB, "%player% est au hub", "%player% is another plugin's placeholder"),
    (FR, HUB, "*Hub* enfin", "a text that starts with * needs quotes"),
    ("worlds.yml", "{fr: Miel,", "{fr: &6Miel,", 'write "Miel"'),
]


@pytest.mark.parametrize(("file", "old", "new", "advice"), FLAWED + UNREADABLE)
def test_it_is_refused_with_file_line_and_what_to_write(file, old, new, advice):
    line = configs.edited()[file].decode().partition(old)[0].count("\n") + 1
    with pytest.raises(ConfigError) as raised:
        configs.load((file, old, new))
    [problem] = raised.value.problems
    assert (problem.file, problem.line) == (file, line)
    assert advice in problem.cause


@pytest.mark.parametrize("edit", [FLAWED[n][:3] for n in (0, 4, 8, 14, 15)])
def test_one_that_is_already_stored_still_loads_and_so_does_its_folder(edit):
    files = configs.edited(edit)
    stored = SCHEMA.read(trees_of(files))
    assert SCHEMA.effective(SCHEMA.load(files, stored=stored.trees)) == SCHEMA.effective(stored)
    assert SCHEMA.load_despite_flaws(files).trees == stored.trees
    with pytest.raises(ConfigError, match="§c is another"):
        SCHEMA.load(configs.edited(edit, ("ranks.yml", "Muffin", "§cMuffin")), stored=stored.trees)


@pytest.mark.parametrize(
    "text",
    [
        "<gradient:red:#FFAA00>Hub</gradient> <!italic><B>et</B> <hover:show_text:'<red>x'>toi",
        "<glyph:cake><shift:-8> Sel & poivre, R&D, <3 et 1 < 2 > 0",
        "<click:open_url:'https://x.example/?a=1&b=2&lang=fr'>https://x.example/caf%C3%A9%20x",
        "<gradient:#FF0000:blue:-0.5>Lot #123456</gradient> <#FFAA00>Hub</#FFAA00>",
        "50 % de plus, 10% ou 20%",
        r"Tape /pay \\<joueur>",
    ],
)
def test_minimessage_and_ordinary_signs_are_taken(text):
    config = configs.load((FR, HUB, f'"{text}"'))
    assert Translator(config, "fr").say("travel.hub") == text.replace("\\\\", "\\")


def test_anchors_that_are_meant_are_taken():
    config = configs.load(
        ("ranks.yml", NAME, "name: &b M&M's"),
        ("ranks.yml", "name: Muffin", "name: *b"),
        ("ranks.yml", "cookies: 2 500", "cookies: &base 2 500"),
    )
    assert [rank.name.fr for rank in catalogue(config).ranks[1:3]] == ["M&M's"] * 2


def test_a_flaw_in_an_overlay_is_reported_in_the_overlay():
    with pytest.raises(ConfigError, match=r"^overlay.yml:3: texts.fr.travel.hub: &6 is"):
        SCHEMA.load({"overlay.yml": b'texts:\n  fr:\n    travel: {hub: "&6Hub"}'})
