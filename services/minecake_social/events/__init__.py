"""Events multiply the value of what is mined. A jar, a cake or an operator starts one."""

from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake_social.events import operating
from minecake_social.events.cake import celebrate_cakes
from minecake_social.events.settings import EventsSettings


async def start(runtime: Runtime) -> None:
    runtime.work_every(1, celebrate_cakes)


FEATURE = Feature(routes=operating.ROUTES, settings=[EventsSettings], start=start)
