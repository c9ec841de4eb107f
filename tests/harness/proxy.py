"""Tests drive a game server and its players through the public API alone."""

from collections import Counter

from minecake.base.refusal import Reason, RemoteRefusal
from minecake.text.translator import plain
from minecake.v1 import command_pb2, reply_pb2, session_pb2, travel_pb2, wallet_pb2
from minecake_tools.client.stream import Stream, Swing
from minecake_tools.client.terrain import LoadedTerrain
from minecake_tools.play.player import offline_uuid
from tests.harness.waiting import eventually

DEEP = 100
"""This height is in solid rock in every shipped world."""


class Proxy(Stream):
    def __init__(self, api, server, clock):
        super().__init__(api, server)
        self.now_ms = clock.now_ms
        self.frames = []
        self.listeners.append(self.frames.append)

    async def join(self, name, uuid=None, locale="en_gb"):
        request = session_pb2.JoinRequest(
            server=self.server, uuid=uuid or offline_uuid(name), name=name, locale=locale
        )
        return Player(self, await self.api.call(request))

    async def send(self, *swings):
        return await self.swing(self.batch(swings))

    def received(self, kind):
        return [getattr(frame, kind) for frame in self.frames if frame.HasField(kind)]

    async def wait_for(self, kind, count=1):
        await eventually(lambda: len(self.received(kind)) >= count)
        return self.received(kind)


class Player:
    def __init__(self, proxy, joined):
        self.proxy = proxy
        self.joined = joined
        self.session = joined.session
        self.space = None

    async def call(self, request_type, **fields):
        return await self.proxy.api.call(request_type(session=self.session, **fields))

    async def run(self, line, **fields):
        return (await self.call(command_pb2.RunCommandRequest, line=line, **fields)).reply

    async def says(self, line):
        """Run a command, and return its answer as the player reads it."""
        return "\n".join(map(plain, (await self.run(line)).texts))

    async def complete(self, line):
        return list((await self.call(command_pb2.CompleteCommandRequest, line=line)).suggestions)

    async def leave(self):
        await self.call(session_pb2.LeaveRequest)

    async def enter(self, world="miel", **fields):
        """Enter a world, and return where the player lands."""
        entered = await self.call(travel_pb2.EnterWorldRequest, world=world, **fields)
        self.space = entered.space
        return entered.reply.actions[-1].teleport

    async def profile(self):
        return (await self.call(session_pb2.GetProfileRequest)).profile

    async def cookies(self):
        return (await self.call(wallet_pb2.GetHoldingsRequest)).balances["cookies"]

    async def balances(self):
        """Return the player's balances, without those that are zero."""
        held = (await self.call(wallet_pb2.GetHoldingsRequest)).balances
        return {currency: amount for currency, amount in held.items() if amount != "0"}

    async def click(self, line, name, kind=reply_pb2.CLICK_KIND_LEFT):
        """Open a menu, and click the first slot whose name contains this text."""
        [slot, *_] = [one for one in (await self.run(line)).menu.slots if name in plain(one.name)]
        [command] = [click.command for click in slot.clicks if click.kind == kind]
        return await self.run(command)

    async def click_through(self, line):
        """Try every click of a menu. The rules may refuse one, but none may be misread."""
        commands = [c.command for slot in (await self.run(line)).menu.slots for c in slot.clicks]
        assert commands, line
        for command in commands:
            try:
                await self.run(command)
            except RemoteRefusal as error:
                assert error.refusal.reason >= Reason.REASON_NOT_ENOUGH, command  # noqa: PT017

    async def items(self):
        return dict((await self.call(wallet_pb2.GetHoldingsRequest)).items)

    def at(self, x, y=DEEP, z=0, **changes):
        """Build a swing at a block from right next to it."""
        eye = x + 0.5, y + 0.5, z - 0.5
        swing = Swing(self.session, self.space.id, self.space.epoch, (x, y, z), eye)
        return swing._replace(**changes)

    async def dig(self, count, x=0, z=0):
        """Send one batch of swings along a tunnel, and check that they all count."""
        results = await self.proxy.send(*(self.at(x, z=z + step) for step in range(count)))
        assert not results.refused
        return results

    def terrain(self, *view):
        """Return terrain that is freshly read, then kept up to date by the stream."""
        return LoadedTerrain(self.proxy, self.space, *view)

    def moments(self, kind):
        mine = [one for one in self.proxy.received("moment") if self.session in one.sessions]
        return [moment for moment in mine if moment.kind == kind]

    async def wait_for(self, kind, count=1):
        await eventually(lambda: len(self.moments(kind)) >= count)
        return self.moments(kind)

    def notices(self):
        mine = [one for one in self.proxy.received("notice") if one.session == self.session]
        return [plain(text) for notice in mine for text in notice.reply.texts]

    def pushed(self, part):
        """Return each version of one part of the screen that the stream has brought."""
        screens = [one for frame in self.proxy.received("screens") for one in frame.screens]
        return [getattr(s, part) for s in screens if s.session == self.session and s.HasField(part)]

    async def shown(self, part, condition=lambda _: True):
        """Wait until the last version of a part of the screen meets a condition, and return it."""
        await eventually(lambda: self.pushed(part) and condition(self.pushed(part)[-1]))
        return self.pushed(part)[-1]


async def becomes(terrain, position, block):
    async def has():
        return await terrain.block(*position) == block

    await eventually(has)


def chat_of(*moments):
    return [plain(one.chat) for moment in moments for one in moment.flourishes if one.chat]


def loot_of(*all_results):
    totals = Counter()
    for results in all_results:
        for loot in results.loot:
            totals[loot.item or loot.currency] += sum(loot.amounts)
    return dict(totals)


def refusals_of(results):
    """Return each refused swing's reason, without its REASON_ prefix."""
    return {
        swing: Reason.Name(group.refusal.reason).removeprefix("REASON_")
        for group in results.refused
        for swing in group.swings
    }
