"""Attendance counts who plays on each day and for how long, and when newcomers reach each rank."""

from minecake.infra.pruning import EVERY_SECONDS
from minecake.runtime import deeds
from minecake.runtime.features import Every, Feature
from minecake_progression.attendance import admin, counting, store

FEATURE = Feature(
    __name__,
    jobs=[Every(60, counting.call_the_roll), Every(EVERY_SECONDS, store.prune_play_days)],
    subscriptions=[deeds.subscriber(counting.count_attendance, ["join", "stay", "leave", "rank"])],
    provides=admin.VIEWS,
)
