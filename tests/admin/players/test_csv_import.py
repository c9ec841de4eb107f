import codecs

import pytest

from minecake.catalogue.build import catalogue
from minecake_admin.players import csv_import

UUID = "5f0c1c9e-6b1d-4a53-9c7e-2d8a41b7e302"
CLEAN = f"uuid,name,rank,cookies,miel:rare\n{UUID},Zoé,eclair,1500.5,3\n"
FRENCH = (
    "UUID;Nom;Rang;Cookies;Cire d'abeille;\r\n"
    f"{UUID.upper()};Zoé;Éclair;1\u00a0500,50;3;\r\n;;;;;\r\n"
)


def read(config, content, mark=""):
    return csv_import.read(
        content if isinstance(content, bytes) else content.encode(), catalogue(config), mark
    )


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ", ").replace("é", "e\u0301"),
        CLEAN.replace("1500.5", '"1,500.50"').replace("eclair", "5"),
        "\n" + CLEAN.rstrip(),
        FRENCH.encode("cp1252"),
        f"sep=;\r\n{FRENCH}",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(config, saved):
    [clean] = read(config, CLEAN).players.values()
    assert (clean.rank, clean.holdings) == (5, {"currency/cookies": 1_500_500, "item/miel:rare": 3})
    result = read(config, saved)
    assert (result.flaws, list(result.players.values())) == ([], [clean])


@pytest.mark.parametrize(
    ("old", "new", "row", "column", "cause"),
    [
        ("1500.5", "1.500", 2, "cookies", "operator.csv.ambiguous"),
        ("1500.5", "1.5E+10", 2, "cookies", "operator.csv.rounded"),
        ("1500.5", "-5", 2, "cookies", "amount.not-positive"),
        ("1500.5", "1500,5", 2, "", "operator.csv.extra-cells"),
        (",3", ",2.5", 2, "miel:rare", "amount.not-whole"),
        ("Zoé", "", 2, "name", "operator.csv.bad-name"),
        ("cookies", "cookiez", 1, "cookiez", "operator.csv.unknown-column"),
        ("miel:rare", "balance", 1, "balance", "operator.csv.repeated-column"),
        ("uuid,", "", 1, "uuid", "operator.csv.missing-column"),
        (",3\n", f",3\n\n{UUID},Again\n", 4, "uuid", "operator.csv.repeated"),
        ("uuid", "PK\3\4\0", 1, "", "operator.csv.unreadable"),
    ],
)
def test_a_flaw_names_its_row_and_column(config, old, new, row, column, cause):
    [flaw] = read(config, CLEAN.replace(old, new)).flaws
    assert (flaw.row, flaw.column, flaw.cause.key) == (row, column, cause)


@pytest.mark.parametrize(("mark", "thousandths"), [(".", 1500), (",", 1_500_000)])
def test_the_decimal_mark_settles_an_ambiguous_amount(config, mark, thousandths):
    [player] = read(config, CLEAN.replace("1500.5", "1.500"), mark).players.values()
    assert player.holdings["currency/cookies"] == thousandths
