"""A game server loads the terrain that its players can see, and unloads it when none can.

Like the reference proxy, it has one read in flight at a time. If reads are slow, it skips the
columns that its players have left behind meanwhile.
"""

import asyncio
import itertools
import random
import uuid
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from minecake.base.refusal import RemoteRefusal
from minecake.terrain.spaces import is_mine
from minecake.v1.session_pb2 import JoinRequest, LeaveRequest
from minecake.v1.stream_pb2 import BackendFrame
from minecake.v1.terrain_pb2 import ReadChunksRequest, View
from minecake.v1.travel_pb2 import WAY_GUIDE, EnterWorldRequest
from minecake_tools.bench.traffic import Window
from minecake_tools.errors import ToolError
from minecake_tools.load.bots import Bots

VIEW_DISTANCE = 6
BLOCKS_ABOVE_AND_BELOW = 32
UPDATES_A_SECOND = 1
PLAYERS_FOR_A_VISIT_A_SECOND = 1000
VISIT_SECONDS = 10
CHUNKS_A_READ = 76
"""With five sections each, this many fit in a read."""
_MINE_CHUNKS = list(itertools.product((-1, 0), repeat=2))


class Place(NamedTuple):
    """This is a section where a player stands, or a column that is read around that height."""

    space: str
    x: int
    y: int
    z: int


def columns_around(
    place: Place | None, distance: int = VIEW_DISTANCE, *, unseen_from: Place | None = None
) -> list[tuple[str, int, int, int]]:
    if place is None:
        return []
    space, x, y, z = place
    xs, zs = range(x - distance, x + distance + 1), range(z - distance, z + distance + 1)
    if unseen_from is None or (unseen_from.space, unseen_from.y) != (space, y):
        return list(itertools.product([space], xs, [y], zs))
    new_zs = [one for one in zs if abs(one - unseen_from.z) > distance]
    return [
        (space, chunk_x, y, chunk_z)
        for chunk_x in xs
        for chunk_z in (zs if abs(chunk_x - unseen_from.x) > distance else new_zs)
    ]


def read_request(
    space: str, columns: Iterable[tuple[str, int, int, int]], view: View
) -> ReadChunksRequest:
    request = ReadChunksRequest(space=space, view=view, compact=True)
    for _, x, y, z in columns:
        low, high = 16 * y - BLOCKS_ABOVE_AND_BELOW, 16 * y + BLOCKS_ABOVE_AND_BELOW
        request.chunks.add(x=x, z=z, min_y=low, max_y=high)
    return request


class Views:
    def __init__(self, bots: Bots, view: View) -> None:
        self.window = Window(0, 0)
        self._bots = bots
        self._view = view
        self._places: dict[Hashable, Place] = {}
        self._viewers = Counter[tuple[str, int, int, int]]()
        self._heights = Counter[tuple[str, int, int]]()
        self._unread: dict[tuple[str, int, int, int], float] = {}
        """Each column comes with the time at which it was wanted."""
        self._reading = asyncio.Lock()
        self._reads: set[asyncio.Task[None]] = set()
        bots.stream.listeners.append(self._read_refilled_mines)

    async def follow_miners(self, due: float) -> None:
        places = (Place(space, x >> 4, y >> 4, z >> 4) for space, x, y, z in self._bots.places())
        moves = [(index, one) for index, one in enumerate(places) if not is_mine(one.space)]
        await self.move(moves, due)

    async def move(self, moves: Iterable[tuple[Hashable, Place | None]], due: float) -> None:
        """Move some players, or take them away, and bring the loaded terrain in step."""
        change = Counter[tuple[str, int, int, int]]()
        for player, place in moves:
            if (before := self._places.pop(player, None)) != place:
                change.update(columns_around(place, unseen_from=before))
                change.subtract(columns_around(before, unseen_from=place))
            if place:
                self._places[player] = place
        dropped = defaultdict(list)
        for column, more in change.items():
            space, x, _, z = column
            viewers = self._viewers.pop(column, 0)
            if viewers + more:
                self._viewers[column] = viewers + more
            if more and not viewers:
                self._unread[column] = due
                self._heights[space, x, z] += 1
            elif more and not viewers + more:
                self._unread.pop(column, None)
                self._heights[space, x, z] -= 1
                dropped[space].append((x, z))
        for space, chunks in dropped.items():
            if unloaded := [c for c in set(chunks) if not self._heights[space, *c]]:
                for chunk in unloaded:
                    del self._heights[space, *chunk]
                await self._bots.stream.unsubscribe(space, unloaded)
        async with self._reading:
            while self._unread:
                await self._load_oldest()

    async def _load_oldest(self) -> None:
        (space, *_), due = next(iter(self._unread.items()))
        in_space = (column for column in self._unread if column[0] == space)
        columns = list(itertools.islice(in_space, CHUNKS_A_READ))
        for column in columns:
            del self._unread[column]
        try:
            await self._bots.stream.subscribe(space, [(x, z) for _, x, _, z in columns], self._view)
            await self._read(read_request(space, columns, self._view))
        except (RemoteRefusal, ToolError):
            self.window.failed_calls += 1
        if self.window.record("read", due):
            self.window.columns += len(columns)

    async def _read(self, request: ReadChunksRequest) -> None:
        response = await self._bots.stream.api.call(request)
        if not all(chunk.sections for chunk in response.chunks):
            self.window.failed_calls += 1

    def _read_refilled_mines(self, frame: BackendFrame) -> None:
        if frame.HasField("resync") and is_mine(space := frame.resync.space):
            columns = [(space, x, 1, z) for x, z in _MINE_CHUNKS]
            self._reads.add(task := asyncio.create_task(self._read_quietly(space, columns)))
            task.add_done_callback(self._reads.discard)

    async def _read_quietly(self, space: str, columns: Sequence[tuple[str, int, int, int]]) -> None:
        try:
            await self._read(read_request(space, columns, self._view))
        except (RemoteRefusal, ToolError):
            self.window.failed_calls += 1

    async def finish(self) -> None:
        self._bots.stream.listeners.remove(self._read_refilled_mines)
        await asyncio.gather(*self._reads)


class Visitors:
    """New players join, land at a random spot, look around for a while and leave."""

    def __init__(self, servers: Sequence[tuple[Bots, Views]], window: Window, seed: int) -> None:
        self._servers = servers
        self._window = window
        self._rng = random.Random(seed)
        self._numbers = itertools.count()

    async def visit(self, due: float) -> None:
        bots, views = self._rng.choice(self._servers)
        api = bots.stream.api
        name = f"visitor{next(self._numbers)}"
        world = bots.open_worlds()[0].id
        try:
            join = JoinRequest(server=bots.stream.server, uuid=str(uuid.uuid4()), name=name)
            session = (await api.call(join)).session
            entry = EnterWorldRequest(session=session, world=world, way=WAY_GUIDE)
            spot = (await api.call(entry)).reply.actions[-1].teleport
            place = Place(world, int(spot.x // 16), int(spot.y // 16), int(spot.z // 16))
            await views.move([(name, place)], due)
            await asyncio.sleep(min(VISIT_SECONDS, self._window.end - due))
            await views.move([(name, None)], due)
            await api.call(LeaveRequest(session=session))
        except (RemoteRefusal, ToolError):
            self._window.failed_calls += 1
