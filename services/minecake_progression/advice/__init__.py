"""Players are warned before they sell what their next rank needs, and told when they can pay it."""

from minecake.config.systems import System
from minecake.runtime.features import Every, Feature
from minecake.runtime.player_views import SaleWarnings
from minecake_progression.advice import ready, sales
from minecake_progression.advice.settings import AdviceSettings

FEATURE = Feature(
    __name__,
    needs=["ranks", "tutorial"],
    switch=System("advice", is_opt_in=True),
    settings=[AdviceSettings],
    jobs=[Every(2, ready.announce_ready_ranks)],
    provides=[SaleWarnings("advice", sales.before_a_sale, sales.about_autosell)],
)
