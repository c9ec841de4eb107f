from minecake.catalogue.build import catalogue
from minecake_economy.boosts.rules import rank_for


def test_a_vial_needs_the_rank_that_its_tier_names(config):
    vial = catalogue(config).items["vial:cookies3"].good
    assert rank_for(config, vial).key == "fraisier"


def test_a_vial_whose_tier_names_no_rank_is_open_from_the_first(config):
    vial = catalogue(config).items["vial:cookies2"].good
    assert rank_for(config, vial).number == 1
