"""This module sends frames to game servers at once, with no outbox.

Call it before committing what it tells of. A crash in between then repeats a frame rather than
losing it, and two replicas that take turns under a lock send in their order.
"""

from collections import defaultdict
from collections.abc import Iterable

from minecake.infra import subjects
from minecake.infra.bus import Bus
from minecake.internal.v1.bus_pb2 import Delivery
from minecake.v1.stream_pb2 import BackendFrame

_BYTES_A_MESSAGE = 256 * 1024


async def dispatch(bus: Bus, frames: Iterable[tuple[str, BackendFrame]]) -> None:
    """Send each frame to the game server whose name comes with it."""
    waiting: dict[str, list[bytes]] = defaultdict(list)
    sizes: dict[str, int] = defaultdict(int)

    async def flush(server: str) -> None:
        del sizes[server]
        delivery = Delivery(server=server, frames=waiting.pop(server))
        await bus.publish(subjects.DELIVERIES, delivery.SerializeToString())

    for server, frame in frames:
        waiting[server].append(frame.SerializeToString())
        sizes[server] += len(waiting[server][-1])
        if sizes[server] > _BYTES_A_MESSAGE:
            await flush(server)
    for server in list(waiting):
        await flush(server)
