import pytest

from minecake.catalogue.build import catalogue
from minecake_admin.forecast.effort import efforts
from minecake_tools.balance import variants

MIEL = "worlds.worlds.miel.rates"


def test_effort_follows_the_configuration(config):
    changes = "craft.ingots.base=32", "craft.ingots.chain-resources=3", f"{MIEL}.common=50 %"
    effort = efforts(catalogue(variants.changed(config, changes)))
    assert effort["miel:ingot2"].one_by_one == pytest.approx(4 * 32 / 0.5 + 3 / 0.01)
    pieces = [effort[f"{world}:piece3"] for world in ("miel", "chocolat", "cookie")]
    assert effort["cake"].expected == pytest.approx(sum(piece.expected for piece in pieces))
    assert max(piece.p90 for piece in pieces) < effort["cake"].p90 < sum(p.p90 for p in pieces)
