import pytest

from minecake.catalogue.build import catalogue
from minecake.config.problems import ConfigError
from minecake_tools.services import SCHEMA
from tests.harness import configs


def problems_of(files):
    with pytest.raises(ConfigError) as raised:
        SCHEMA.load(files)
    return raised.value.problems


def test_the_shipped_ranks_and_worlds(config):
    game = catalogue(config)
    assert [
        (r.name.fr, r.price.money.get("cookies", 0) // 1000, r.price.items) for r in game.ranks
    ] == [
        ("Miette", 0, {}),
        ("Biscuit", 2_500, {"miel:piece1": 1}),
        ("Muffin", 15_000, {"miel:piece2": 1}),
        ("Cupcake", 60_000, {"miel:piece3": 1}),
        ("Éclair", 250_000, {"chocolat:piece1": 1, "chocolat:piece2": 1}),
        ("Macaron", 1_000_000, {"chocolat:piece3": 1}),
        ("Fraisier", 4_000_000, {"cookie:piece1": 1, "cookie:piece2": 1}),
        ("Gluctateur", 15_000_000, {"cookie:piece3": 1, "cake": 1}),
    ]
    assert [(w.key, w.required_rank) for w in game.active_worlds] == [
        ("miel", 1),
        ("chocolat", 4),
        ("cookie", 6),
    ]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "  \r").encode(),
        lambda text: f"---\n{text.rstrip()}".encode(),
    ],
    ids=["bom", "utf-16", "crlf", "cr", "marker"],
)
def test_files_as_editors_save_them(config, save):
    files = {name: save(content.decode()) for name, content in configs.edited().items()}
    assert SCHEMA.effective(SCHEMA.load(files)) == SCHEMA.effective(config)


def test_windows_1252_accents(config):
    files = configs.edited()
    for name in ("resources.yml", "craft.yml", "ranks.yml", "worlds.yml"):
        files[name] = files[name].decode().encode("cp1252")
    assert SCHEMA.effective(SCHEMA.load(files)) == SCHEMA.effective(config)


def test_characters_that_an_encoding_lost_are_reported():
    files = configs.edited()
    files["currencies.yml"] = files["currencies.yml"].decode().encode("cp1252", "replace")
    problem = str(problems_of(files)[0])
    assert "currencies.yml:" in problem
    assert "save the file as UTF-8" in problem


@pytest.mark.parametrize(
    "edit",
    [
        ("worlds.yml", "1800", "1 800"),
        ("worlds.yml", "1800", "1\u00a0800"),
        ("worlds.yml", "hardness: 0.4", "hardness: 0,4"),
        ("worlds.yml", "common: 30,", "common: 30 %,"),
        ("worlds.yml", "legendary: 0.01,", 'legendary: "0,01%",'),
        ("worlds.yml", "active: false", "active: off"),
        ("worlds.yml", "active: false", "active: Non"),
        ("ranks.yml", "2 500", "2.5k"),
        ("ranks.yml", "1.35", "×1,350"),
        ("ranks.yml", "#ED803E", "#ed803e"),
        ("ranks.yml", "name: Éclair", "name: E\u0301clair"),
        ("juice.yml", "  break.common: {", "  break:\n    common: {"),
        ("texts/en.yml", '  hub: "<gray>You are in the hub."\n', ""),
    ],
    ids=lambda edit: edit[2],
)
def test_values_as_people_write_them(config, edit):
    assert SCHEMA.effective(configs.load(edit)) == SCHEMA.effective(config)


def test_a_name_is_never_read_as_a_boolean():
    game = catalogue(configs.load(("ranks.yml", "name: Miette", "name: off")))
    assert game.rank(1).name.fr == "off"


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("tools.yml", "  reach: 6", "\treach: 6", "a tab"),
        ("tools.yml", "  burst: 40", "  reach: 40", "repeated"),
        ("tools.yml", "  burst: 40", "  brust: 40", "did you mean 'burst'"),
        ("tools.yml", "  burst: 40", "  burst: 40: 2", "not valid YAML"),
        ("tools.yml", "  burst: 40", "  burst: lots", "not a number"),
        ("tools.yml", "break-speed: 60", "break-speed: 23", "instantly"),
        ("tools.yml", "width: 5, height: 3, double: 50", "width: 5, height: 4, double: 50", "18"),
        ("ranks.yml", 'colour: "#AAAAAA"', "colour: #AAAAAA", "needs quotes"),
        ("ranks.yml", "name: Muffin", "name: Muffin #1", "cut short by #"),
        ("ranks.yml", "cookies: 2 500", "cookies: 2,500", "2.5 or 2500"),
        ("ranks.yml", '"1:piece1": 1', '"2:piece1": 1', "chocolat, which is closed to a Miette"),
        ("ranks.yml", '"3:piece3": 1', '"4:piece3": 1', "with 3 active worlds"),
        ("ranks.yml", '"1:piece1": 1', '"glace:rare": 1', "glace, which is off"),
        ("worlds.yml", "epic: 0.1,", "epic: 0,1,", "put it in quotes"),
        ("worlds.yml", "epic: 0.1,", "epic: 100,", "more than 100"),
        ("worlds.yml", "template: glace", "template: glacé", "not a key"),
        ("worlds.yml", "template: glace", "template: glaces", "did you mean 'glace'"),
        ("worlds.yml", "template: glace", "template: miel", "circle"),
        ("worlds.yml", "radius: 800", "radius: 80 000", "30000"),
        ("worlds.yml", "cupcake,", "cupkake,", "no rank 'cupkake'"),
        ("worlds.yml", "active: false", "active: maybe", "true or false"),
        ("juice.yml", "sound: break.rare", "sound: break.rarr", "no sound 'break.rarr'"),
        ("commands.yml", "  hub: {", "  hubb: {", "did you mean 'hub'"),
        ("texts/fr.yml", "payé {amount}.", "payé {montant}.", "has no {montant}"),
        ("texts/fr.yml", "<gray>Te voilà", "§7Te voilà", "§"),
    ],
)
def test_a_mistake_is_reported_with_its_file_line_and_cause(file, old, new, cause):
    before = configs.edited()[file].decode().partition(old)[0]
    found = [
        (p.file, p.line) for p in problems_of(configs.edited((file, old, new))) if cause in p.cause
    ]
    assert found == [(file, before.count("\n") + 1)]


def test_a_rate_of_zero_that_blocks_a_rank_is_refused():
    [first, *_] = problems_of(configs.edited(("worlds.yml", "diabetic: 0.001}", "diabetic: 0}")))
    assert first.cause == "Cupcake could never be reached: it needs miel:diabetic, whose rate is 0"


def test_missing_misnamed_and_oversized_files():
    files = configs.edited()
    files["rank.yml"] = files.pop("ranks.yml")
    files["juice.yml"] += b"#" * 300_000
    assert sorted(map(str, problems_of(files))) == [
        "juice.yml: is larger than 256 KiB",
        "rank.yml: is not a file of the game (did you mean 'ranks.yml'?)",
        "ranks.yml: this file is missing",
    ]


def test_aliases_cannot_blow_a_file_up():
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}x]" for n in range(1, 12))]
    files = configs.edited() | {"sell.yml": "\n".join(lines).encode()}
    assert "has over 50000 values" in problems_of(files)[0].cause


def test_a_world_inherits_what_it_does_not_list():
    listed = configs.edited()["resources.yml"].decode()
    own_rare = listed[
        listed.index("    rare:\n      name: {fr: Cire") : listed.index("    epic:\n ")
    ]
    game = catalogue(configs.load(("resources.yml", own_rare, "")))
    assert game.items["miel:rare"].name.fr == "Flocon de givre"
    assert game.items["miel:epic"].name.fr == "Pollen doré"
