"""Events multiply the value of what is mined for a while. A full jar or a cake starts one."""

from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake_social.events.cake import celebrate_cakes
from minecake_social.events.settings import EventsSettings


async def start(runtime: Runtime) -> None:
    runtime.work_every(1, celebrate_cakes)


FEATURE = Feature(settings=[EventsSettings], start=start)
