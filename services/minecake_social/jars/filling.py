"""Pours what economy has settled into the jars.

Taking a harvest, raising a notch and asking for its chime are one transaction, so each notch is
announced once, however many replicas there are and whenever one dies.
"""

from prometheus_client import Gauge

from minecake.game.catalogue import World
from minecake.internal.v1.inbox_pb2 import Harvest, Milestone
from minecake.runtime import inbox
from minecake.runtime.database import try_lock
from minecake.runtime.work import Work
from minecake_social.events.schedule import schedule
from minecake_social.events.settings import EventsSettings
from minecake_social.jars import rules, store
from minecake_social.jars.rules import Jar

MINING_MS = 10_000
"""A miner is someone who had gains settled this recently, or in the last two sweeps."""
_AT_ONCE = 5000

_FULLNESS = Gauge("minecake_jar_ratio", "How full each world's jar is", ["space"])


async def fill_jars(work: Work) -> None:
    is_my_turn = await try_lock(work.tx, "jars")
    jars, entry = await store.load(work.tx), work.config[EventsSettings].jar
    if is_my_turn and (harvests := await inbox.take(work.tx, Harvest, work.now_ms, _AT_ONCE)):
        window_ms = max(MINING_MS, round(2000 * work.runtime.environment.settle_seconds))
        miners = await store.miners_since(work.tx, work.now_ms - window_ms)
        for world in work.game.active_worlds:
            key, opens_ms = world.key, jars[world.key].opens_ms
            if value := sum(h.values.get(key, 0) for h in harvests if h.at_ms >= opens_ms):
                after = rules.poured(jars[key], value, miners[key], world.jar, entry)
                jars[key] = await _celebrate(work, world, jars[key], after)
                await store.save(work.tx, key, jars[key])
    for world in work.game.active_worlds:
        shown = jars[world.key].as_shown(world.jar, entry, work.now_ms)
        _FULLNESS.labels(world.key).set(shown.filled / world.jar)


async def _celebrate(work: Work, world: World, before: Jar, after: Jar) -> Jar:
    """Returns the jar as it then stands."""
    entry = work.config[EventsSettings].jar
    for notch in range(before.notch + 1, after.notch + 1):
        percent = 100 * notch // entry.notches
        chime = Milestone(kind="notch", at_ms=work.now_ms, space=world.key, number=percent)
        await inbox.put(work.tx, chime, work.now_ms)
    if after.filled < world.jar:
        return after
    event = await schedule(work, "jar", f"{world.key} {before.opens_ms}", entry, world.key)
    return Jar(opens_ms=event.end_ms if event else work.now_ms)
