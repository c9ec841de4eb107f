"""Breaks are feedback levels 0 to 4: each swing gets a cue, and the rarest finds are announced."""

from collections import deque

from minecake.infra import subjects
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.internal.v1.swings_pb2 import Find, Outcome
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake_juice.breaks import rules
from minecake_juice.delivery.metrics import FEEDBACK, start_series
from minecake_juice.moments.announcer import announce
from minecake_juice.moments.grouping import FIND

MAX_FINDS_WAITING = 1000


async def start(runtime: Runtime) -> None:
    finds = deque[Find](maxlen=MAX_FINDS_WAITING)  # so that no cue ever waits for Postgres

    async def on_outcome(content: bytes) -> None:
        config = runtime.config.current
        outcome = Outcome.FromString(content)
        cues = rules.cues_for(config, outcome)
        await runtime.bus.publish(subjects.CUES, cues.SerializeToString())
        finds.extend(outcome.top_finds)
        for space, level, count in rules.counts_by_level(config, outcome):
            FEEDBACK.labels(space, level).inc(count)

    async def announce_finds() -> None:
        if not finds:
            return
        async with runtime.work() as work:
            for find in [finds.popleft() for _ in range(len(finds))]:
                news = Milestone(
                    kind=FIND, at_ms=work.now_ms, space=find.space, player_name=find.player_name
                )
                await announce(work, news)
                await work.emit(news)

    runtime.start_series(start_series)
    await runtime.bus.listen(subjects.OUTCOMES, on_outcome, shared=True)
    runtime.every(0.25, announce_finds)


FEATURE = Feature(__name__, needs=["delivery", "moments"], start=start)
