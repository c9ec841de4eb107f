"""These rules name the modifiers of boosts, and say who may drink a vial."""

from minecake.catalogue.build import catalogue
from minecake.catalogue.goods import Good
from minecake.catalogue.lookup import find_rank
from minecake.catalogue.model import Rank
from minecake.config.model import Config
from minecake_economy.boosts.settings import BoostsSettings

BOOST = "boost"
"""The source of every boost starts with this."""
GANG_BOOST = f"{BOOST}:gang"


def rank_for(config: Config, vial: Good) -> Rank:
    ranks = config[BoostsSettings].types[vial.of].ranks
    return find_rank(catalogue(config), ranks.get(vial.level, "1"))
