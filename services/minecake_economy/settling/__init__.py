"""Settling moves gains from JetStream into the ledger, exactly once.

Postgres gives each batch id an ordinal, and keeps for each holder the ordinal that they are paid up
to. Crediting a holder and raising their mark is one transaction. So any replica may settle any
holder at any time, and one player's command can settle that player alone, ahead of everyone else.
"""

from minecake.base.columns import unpack
from minecake.infra import pruning, subjects
from minecake.internal.v1.bus_pb2 import SettleRequest, UnpaidRequest
from minecake.runtime.core import Runtime, until_available
from minecake.runtime.features import Feature
from minecake_economy.settling import parked, store
from minecake_economy.settling.settler import Settler


async def start(runtime: Runtime) -> None:
    settler = Settler(runtime)

    async def settle(request: bytes) -> bytes:
        await settler.settle_one(SettleRequest.FromString(request).holder)
        return b""

    async def unpaid(request: bytes) -> bytes:
        holders = unpack(UnpaidRequest.FromString(request).holders).tolist()
        return (await settler.unpaid(holders)).SerializeToString()

    await runtime.load_loops(__name__)
    await until_available("starting", runtime.gains.declare)
    await runtime.watch_gains()
    await runtime.bus.serve(subjects.SETTLE, settle)
    await runtime.bus.serve(subjects.UNPAID, unpaid)
    runtime.every(runtime.environment.settle_seconds, settler.sweep)
    runtime.work_through(pruning.EVERY_SECONDS, store.prune_taxes)


FEATURE = Feature(__name__, needs=["autosell"], routes=parked.ROUTES, start=start)
