"""Moments are feedback levels 5 to 10 and announcements, on whichever game server players are."""

from minecake.config.defaults import OpenFile
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake_juice.moments import announcer, checks, defaults, playing
from minecake_juice.moments.settings import JuiceSettings


async def start(runtime: Runtime) -> None:
    await runtime.follow_positions()
    runtime.work_every(0.25, playing.play_milestones)
    runtime.work_every(0.5, announcer.send_announcements)


FEATURE = Feature(
    __name__,
    needs=["delivery", "preferences", "prestige"],
    settings=[JuiceSettings],
    checks=[checks.sounds_exist, checks.moments_exist],
    provides=[OpenFile(JuiceSettings.file, defaults.completed, defaults.outlined)],
    start=start,
)
