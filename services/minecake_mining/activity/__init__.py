"""Each player's mining is summed up by the minute and by the hour, for moderators' leads."""

from minecake.infra import pruning
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake_mining.activity import store


async def start(runtime: Runtime) -> None:
    runtime.work_through(pruning.EVERY_SECONDS, store.prune_activity)


FEATURE = Feature(__name__, start=start)
