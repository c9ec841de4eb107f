"""An order is something that a shop or a vote site gives. It is delivered once, or kept and shown.

Its source and its reference name it for good. `receiving` keeps it, `delivery` hands it over, and
`revoking` takes it back. Each holds the order's lock, so they may come in any order.
"""

from minecake.runtime.core import Runtime
from minecake.runtime.features import Every, Feature
from minecake.runtime.operator_views import Erasure
from minecake_social.orders import admin, calls, checks, delivery, store
from minecake_social.orders.settings import PackagesSettings


async def start(runtime: Runtime) -> None:
    async def deliver_orders() -> None:
        await delivery.deliver_those_due(runtime)

    runtime.every(1, deliver_orders)


FEATURE = Feature(
    __name__,
    needs=["grades"],
    settings=[PackagesSettings],
    checks=[checks.keys_refer_to_something],
    routes=calls.ROUTES,
    jobs=[Every(600, store.prune_rewards)],
    provides=[checks.SOURCES, Erasure(store.leave_marks), *admin.VIEWS],
    start=start,
)
