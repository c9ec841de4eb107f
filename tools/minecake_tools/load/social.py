"""Put bots in gangs, and a tenth of them in private mines."""

import itertools

from minecake.v1 import gang_pb2, mine_pb2
from minecake.v1.terrain_pb2 import VIEW_UNSPECIFIED, View
from minecake_tools.load.bots import MAX_PLAYERS, Bots

GANG_SIZE = 10
_MINE_SIZES = 2, 1, 3, 4
"""Mines have different numbers of players, so that they are not all refilled at once."""


async def create_gangs(bots: Bots) -> None:
    """Create gangs of officers, at level 2. Each is a rival of the one before."""
    api = bots.stream.api
    tags: list[str] = []
    for first in range(0, len(bots.names), GANG_SIZE):
        leader = bots.sessions[first]
        tag = f"{(bots.number * MAX_PLAYERS + first) // GANG_SIZE:04}"
        await api.call(gang_pb2.CreateGangRequest(session=leader, name=f"Gang {tag}", tag=tag))
        await api.call(gang_pb2.UpgradeGangRequest(session=leader))
        for index in range(first + 1, min(first + GANG_SIZE, len(bots.names))):
            name = bots.names[index]
            role = gang_pb2.GANG_ROLE_OFFICER
            await api.call(gang_pb2.InviteToGangRequest(session=leader, player=name))
            await api.call(gang_pb2.JoinGangRequest(session=bots.sessions[index], gang=tag))
            await api.call(gang_pb2.SetGangRoleRequest(session=leader, player=name, role=role))
        if tags:
            host = bots.sessions[first - GANG_SIZE]
            await api.call(gang_pb2.SetRivalRequest(session=host, gang=tag, rival=True))
        tags.append(tag)


async def open_mines(bots: Bots, view: View = VIEW_UNSPECIFIED) -> None:
    """Send the gangs' leaders to mines, so that a mine's second player also pays its gang."""
    api = bots.stream.api
    leaders = iter(range(0, len(bots.names), GANG_SIZE))
    for size in itertools.cycle(_MINE_SIZES):
        if not (party := list(itertools.islice(leaders, size))):
            return
        host = bots.sessions[party[0]]
        await api.call(mine_pb2.CreateMineRequest(session=host))
        await api.call(mine_pb2.SetMineRulesRequest(session=host, open=True, tax="10"))
        for index in party:
            visit = mine_pb2.EnterMineRequest(
                session=bots.sessions[index], owner=bots.names[party[0]]
            )
            space = (await api.call(visit)).space
        bots.move_to_mine(party, space)
        await bots.stream.subscribe(space.id, list(itertools.product((-1, 0), (-1, 0))), view)
