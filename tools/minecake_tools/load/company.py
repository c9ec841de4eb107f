"""Puts a crew in gangs, and a tenth of it in private mines."""

import itertools

from minecake.v1 import gang_pb2, mine_pb2
from minecake_tools.load.crew import Crew

GANG_SIZE = 10
_MINE_SIZES = 2, 1, 3, 4
"""In players, so that mines are not all refilled at once."""


async def found_gangs(crew: Crew) -> None:
    """Of officers, at level 2. Each is a rival of the one before."""
    api, tags = crew.stream.api, list[str]()
    for first in range(0, len(crew.names), GANG_SIZE):
        leader, tag = crew.sessions[first], f"{crew.number}.{first // GANG_SIZE}"
        await api.call(gang_pb2.CreateGangRequest(session=leader, name=f"Gang {tag}", tag=tag))
        await api.call(gang_pb2.UpgradeGangRequest(session=leader))
        for index in range(first + 1, min(first + GANG_SIZE, len(crew.names))):
            name, role = crew.names[index], gang_pb2.GANG_ROLE_OFFICER
            await api.call(gang_pb2.InviteToGangRequest(session=leader, player=name))
            await api.call(gang_pb2.JoinGangRequest(session=crew.sessions[index], gang=tag))
            await api.call(gang_pb2.SetGangRoleRequest(session=leader, player=name, role=role))
        if tags:
            host = crew.sessions[first - GANG_SIZE]
            await api.call(gang_pb2.SetRivalRequest(session=host, gang=tag, rival=True))
        tags.append(tag)


async def open_mines(crew: Crew) -> None:
    """The gangs' leaders go, so a mine's second player also pays its gang."""
    api, going = crew.stream.api, iter(range(0, len(crew.names), GANG_SIZE))
    for size in itertools.cycle(_MINE_SIZES):
        if not (party := list(itertools.islice(going, size))):
            return
        host = crew.sessions[party[0]]
        await api.call(mine_pb2.CreateMineRequest(session=host))
        await api.call(mine_pb2.SetMineRulesRequest(session=host, open=True, tax="10"))
        for index in party:
            visit = mine_pb2.EnterMineRequest(
                session=crew.sessions[index], owner=crew.names[party[0]]
            )
            space = (await api.call(visit)).space
        crew.move_to_mine(party, space)
        await crew.stream.subscribe(space.id, list(itertools.product((-1, 0), (-1, 0))))
