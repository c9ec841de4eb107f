"""Simulate one game server's top-rank players, each digging its own tunnels through solid rock."""

import asyncio
import contextlib
import math
import uuid
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from minecake.base.columns import Floats, Ints
from minecake.base.refusal import RemoteRefusal
from minecake.terrain.spaces import is_mine
from minecake.v1.manifest_pb2 import GetManifestRequest
from minecake.v1.mining_pb2 import SpaceEpoch, SwingBatch
from minecake.v1.rank_pb2 import RankUpRequest
from minecake.v1.sell_pb2 import SetAutosellRequest
from minecake.v1.session_pb2 import JoinRequest
from minecake.v1.stream_pb2 import BackendFrame
from minecake.v1.terrain_pb2 import (
    BLOCK_COMMON,
    BLOCK_EPIC,
    BLOCK_RARE,
    VIEW_UNSPECIFIED,
    ReadChunksRequest,
    Space,
    View,
)
from minecake.v1.travel_pb2 import EnterWorldRequest, Positions
from minecake_tools.client.api import Api
from minecake_tools.client.stream import Stream

MAX_PLAYERS = 250
REGION = 256
"""Each group of bots has a square of this side in every world, and its tunnels run across it.

When there are more groups than squares, those that share one have different tunnels.
"""
_REGIONS_ACROSS = 6
_SWINGS_AHEAD = 2500
REGIONS = _REGIONS_ACROSS**2

# Each heading has its own band of heights, with rows of 5 × 3 tunnels, so no two ever cross.
BAND = 60
WIDTH, HEIGHT = 5, 3
_MINE_SIDE = 32
_LANES_ACROSS = REGION // WIDTH
_LANES = _LANES_ACROSS * (BAND // HEIGHT)
FORWARD_X = np.array([0, -1, 0, 1])
FORWARD_Z = np.array([1, 0, -1, 0])


class Swings(NamedTuple):
    """Each column has a row for each tick, with an entry for each player."""

    x: Ints
    y: Ints
    z: Ints
    eye_x: Floats
    eye_y: Floats
    eye_z: Floats

    @classmethod
    def from_behind(cls, x: Ints, y: Ints, z: Ints, heading: Ints) -> Self:
        eye = x + 0.5 - FORWARD_X[heading], np.add(y, 0.62), z + 0.5 - FORWARD_Z[heading]
        return cls(x, y, z, *eye)


class Bots:
    def __init__(self, api: Api, number: int, size: int, seed: int, groups: int = 1) -> None:
        self.number = number
        self.stream = Stream(api, f"load-{number}")
        self.names = [f"miner{number}_{index}" for index in range(size)]
        self.sessions = [0] * size
        self.spaces: list[SpaceEpoch] = []
        self.mine_owner = np.full(size, -1)
        """Each player has the index of the owner of the private mine that they are in, or -1."""
        self._place_in_party = np.zeros(size, np.int64)
        self._party_size = np.ones(size, np.int64)
        row, column = divmod(number % REGIONS, _REGIONS_ACROSS)
        self._corner = [(n - _REGIONS_ACROSS // 2) * REGION for n in (row, column)]
        self._seed = seed
        self._groups = groups
        self._rng = np.random.default_rng([seed, number % REGIONS])
        self._step = 0
        self._ahead: deque[SwingBatch] = deque()

    async def join(self, *, autosell_every: int = 1) -> None:
        """Join the players, spread evenly over the active worlds and over the four headings."""
        api = self.stream.api
        worlds = (await api.call(GetManifestRequest())).manifest.worlds
        self.spaces = [SpaceEpoch(id=world.key, epoch=world.space.epoch) for world in worlds]
        self._nth, self._world = np.divmod(np.arange(len(self.names)), len(worlds))
        self._nth, self._heading = np.divmod(self._nth, 4)
        self._choose_paths()
        at_once = asyncio.Semaphore(4)

        async def join_one(index: int, name: str) -> None:
            async with at_once:
                join = JoinRequest(server=self.stream.server, uuid=str(uuid.uuid4()), name=name)
                self.sessions[index] = session = (await api.call(join)).session
                await api.call(RankUpRequest(session=session, max=True))
                if index % autosell_every == 0:
                    rarities = [BLOCK_COMMON, BLOCK_RARE, BLOCK_EPIC]
                    await api.call(SetAutosellRequest(session=session, rarities=rarities))
                world = self.spaces[self._world[index]].id
                await api.call(EnterWorldRequest(session=session, world=world))

        await api.until_known(self.stream.connect)
        await asyncio.gather(*map(join_one, range(len(self.names)), self.names))

    def move_to_mine(self, party: list[int], space: Space) -> None:
        """Move a party to a mine, owner first. Their teleports will tell them of its new epochs."""
        if (self.mine_owner < 0).all():
            self.stream.listeners.append(self._follow_refills)
        self.spaces.append(SpaceEpoch(id=space.id, epoch=space.epoch))
        self._world[party] = len(self.spaces) - 1
        self._heading[party] = 0
        self.mine_owner[party] = party[0]
        self._place_in_party[party] = range(len(party))
        self._party_size[party] = len(party)

    def worlds(self) -> list[str]:
        """Return the id of the space that each player is in."""
        return [self.spaces[index].id for index in self._world]

    def open_worlds(self) -> list[SpaceEpoch]:
        return [space for space in self.spaces if not is_mine(space.id)]

    def chunks(self) -> list[tuple[int, int]]:
        x, z = (range(start // 16, (start + REGION) // 16) for start in self._corner)
        return [(chunk_x, chunk_z) for chunk_x in x for chunk_z in z]

    def places(self) -> Iterator[tuple[str, int, int, int]]:
        """Yield each player's space, and the block where they stand."""
        if not self._ahead:
            self._ahead.extend(self._plan_ahead())
        batch = self._ahead[0]
        eye = (map(math.floor, column) for column in (batch.eye_x, batch.eye_y, batch.eye_z))
        return zip(self.worlds(), *eye, strict=True)

    async def subscribe(
        self, chunks: Sequence[tuple[int, int]], view: View = VIEW_UNSPECIFIED
    ) -> None:
        for space in self.open_worlds():
            await self.stream.subscribe(space.id, chunks, view)

    async def refresh_epochs(self) -> None:
        for space in self.spaces:
            with contextlib.suppress(RemoteRefusal):  # a mine that Redis lost, until it is refilled
                read = await self.stream.api.call(ReadChunksRequest(space=space.id))
                space.epoch = read.space.epoch

    def next_batch(self) -> SwingBatch:
        """Return one swing for each player, a block further along their tunnel."""
        if not self._ahead:
            self._ahead.extend(self._plan_ahead())
        batch = self._ahead.popleft()
        self.stream.stamp(batch)
        batch.spaces.extend(self.spaces)
        return batch

    async def report_positions(self, batch: SwingBatch) -> None:
        """Report where the players stood during one of their batches."""
        positions = Positions(spaces=batch.spaces, y=batch.y)
        for name in ("session", "space", "yaw", "pitch"):
            getattr(positions, name).extend(getattr(batch, name))
        positions.x.extend(batch.eye_x)
        positions.z.extend(batch.eye_z)
        await self.stream.report(positions)

    def _plan_ahead(self) -> Iterator[SwingBatch]:
        """Build several ticks' batches at once, so that making the load takes less CPU."""
        most = min(_SWINGS_AHEAD // len(self.names), 50)
        ticks = most - (self._step + 7 * self.number) % most  # groups do not all plan together
        steps = self._step + np.arange(ticks)[:, None]
        self._step += ticks
        swings = self._swings_in_worlds(steps)
        if (in_mines := np.flatnonzero(self.mine_owner >= 0)).size:
            for column, own in zip(swings, self._swings_in_mines(steps, in_mines), strict=True):
                column[:, in_mines] = own
        columns = swings._asdict()
        constant = SwingBatch(
            session=self.sessions,
            space=self._world.tolist(),
            yaw=(self._heading * 90.0).tolist(),
            pitch=[0] * len(self.names),
        )
        for tick in range(ticks):
            batch = SwingBatch()
            batch.CopyFrom(constant)
            for name, column in columns.items():
                getattr(batch, name).extend(column[tick].tolist())
            yield batch

    def _choose_paths(self) -> None:
        sharing = math.ceil(self._groups / REGIONS)
        self._lanes = self._rng.permutation(_LANES)[self.number // REGIONS :: sharing]
        self._start = self._rng.integers(REGION, size=len(self.names))

    def _swings_in_worlds(self, steps: Ints) -> Swings:
        lap, along = np.divmod(self._start + steps, REGION)
        lane = self._lanes[(self._nth + lap * (self._nth[-1] + 1)) % len(self._lanes)]
        row, column = np.divmod(lane, _LANES_ACROSS)
        across = column * WIDTH + WIDTH // 2
        forward_x, forward_z = FORWARD_X[self._heading], FORWARD_Z[self._heading]
        along = np.where(forward_x + forward_z > 0, along, REGION - 1 - along)
        x = self._corner[0] + np.where(forward_x, along, across)
        z = self._corner[1] + np.where(forward_z, along, across)
        y = 2 + self._heading * BAND + row * HEIGHT
        return Swings.from_behind(x, y, z, self._heading)

    def _swings_in_mines(self, steps: Ints, who: Ints) -> Swings:
        """Pick the targets in mines, which are refilled before a party has dug all their lanes."""
        lap, along = np.divmod(steps + np.zeros_like(who), _MINE_SIDE)
        across = _MINE_SIDE // WIDTH
        high = _MINE_SIDE // HEIGHT
        row, column = np.divmod(
            (self._place_in_party[who] + lap * self._party_size[who]) % (across * high), across
        )
        x = column * WIDTH + WIDTH // 2 - _MINE_SIDE // 2
        return Swings.from_behind(x, 2 + row * HEIGHT, along - _MINE_SIDE // 2, self._heading[who])

    def _follow_refills(self, frame: BackendFrame) -> None:
        for action in frame.notice.reply.actions if frame.HasField("notice") else ():
            for space in self.spaces:
                if space.id == action.teleport.space and is_mine(space.id):
                    space.epoch = max(space.epoch, action.teleport.epoch)
