"""Each player's implausible swings are counted, for moderators to see."""

from minecake.runtime.features import Feature
from minecake_mining.implausible import admin

FEATURE = Feature(__name__, provides=admin.VIEWS)
