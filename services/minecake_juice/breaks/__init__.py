"""Feedback levels 0 to 4: one cue for each swing, and the announcement of the rarest finds."""

from minecake.internal.v1.swings_pb2 import Outcome
from minecake.runtime import subjects
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake_juice.breaks.announcer import Announcer
from minecake_juice.breaks.rules import cues_for
from minecake_juice.breaks.settings import JuiceSettings, sounds_exist


async def start(runtime: Runtime) -> None:
    announcer = Announcer(runtime)

    async def on_outcome(content: bytes) -> None:
        outcome = Outcome.FromString(content)
        cues = cues_for(runtime.config.current, outcome)
        await runtime.bus.publish(subjects.CUES, cues.SerializeToString())
        if outcome.top_finds:
            await announcer.add(outcome.top_finds)

    await runtime.bus.listen(subjects.OUTCOMES, on_outcome, shared=True)
    runtime.every(1, announcer.announce)


FEATURE = Feature(settings=[JuiceSettings], checks=[sounds_exist], start=start)
