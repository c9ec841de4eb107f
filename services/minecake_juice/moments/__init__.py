"""Feedback levels 5 to 10, and announcements: who gets what, on whichever game server they are."""

from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake_juice.moments import announcer, stage


async def start(runtime: Runtime) -> None:
    await runtime.follow_positions()
    runtime.work_every(0.25, stage.play_milestones)
    runtime.work_every(0.5, announcer.send_announcements)


FEATURE = Feature(start=start)
