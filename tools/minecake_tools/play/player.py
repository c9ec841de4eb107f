"""A terminal player joins through a small game server of their own."""

import asyncio
import contextlib
import hashlib
import secrets
import time
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from rich.console import Console
from rich.live import Live
from rich.text import Text

from minecake.base.refusal import Reason, RemoteRefusal
from minecake.config.texts import locale_for
from minecake.infra import tasks
from minecake.text.numbers import format_number
from minecake.v1 import inventory_pb2
from minecake.v1.command_pb2 import CompleteCommandRequest, RunCommandRequest
from minecake.v1.manifest_pb2 import GetManifestRequest, Manifest
from minecake.v1.reply_pb2 import Menu, Reply, Teleport
from minecake.v1.screen_pb2 import GetScreenRequest
from minecake.v1.session_pb2 import JoinRequest, LeaveRequest
from minecake.v1.stream_pb2 import BackendFrame
from minecake.v1.terrain_pb2 import ReadChunksRequest
from minecake.v1.travel_pb2 import EnterWorldRequest
from minecake_tools.client.api import Api
from minecake_tools.client.stream import Stance, Stream, positions_of
from minecake_tools.client.terrain import LoadedTerrain
from minecake_tools.errors import ToolError
from minecake_tools.play import actions, screen
from minecake_tools.play.digger import Digger
from minecake_tools.play.markup import to_text
from minecake_tools.play.steps import (
    ClaimCrate,
    Click,
    Drop,
    HoldZone,
    Mine,
    PickUp,
    Quit,
    ShowHud,
    ShowPickaxe,
    ShowSteps,
    Slash,
    Step,
)
from minecake_tools.play.tally import Tally
from minecake_tools.play.wording import Mistake, say

_REPORT_SECONDS = 0.25


def offline_uuid(name: str) -> str:
    """Return the UUID that a Minecraft server in offline mode gives this name."""
    digest = hashlib.md5(f"OfflinePlayer:{name}".encode(), usedforsecurity=False).digest()
    return str(uuid.UUID(bytes=digest, version=3))


class Player:
    def __init__(
        self, api: Api, console: Console, name: str, locale: str, permissions: Sequence[str] = ()
    ) -> None:
        self._permissions = permissions
        self.name = name
        self.console = console
        self.locale = locale_for(locale)
        self._api = api
        self._stream = Stream(api, f"terminal-{secrets.token_hex(4)}")
        self._stream.listeners.append(self._on_frame)
        self._session = 0
        self._menu = Menu()
        self._last_manifest = Manifest()
        self._arrival = Teleport()
        self._terrain: LoadedTerrain | None = None
        self._digger: Digger | None = None
        """It is None from a teleport until the next swing."""
        self._cue = ("", 0.0)
        self._bars_shown: set[str] = set()

    @property
    def space(self) -> str:
        return self._arrival.space

    @property
    def whereabouts(self) -> str:
        """This names the hub, a world, or else a private mine."""
        worlds = {world.key: world.names[self.locale] for world in self._last_manifest.worlds}
        return worlds.get(self.space) or say(self.locale, "private-mine" if self.space else "hub")

    @asynccontextmanager
    async def joined(self) -> AsyncIterator[None]:
        request = JoinRequest(
            server=self._stream.server,
            permissions=self._permissions,
            uuid=offline_uuid(self.name),
            name=self.name,
            locale=self.locale,
        )
        response = await self._api.call(request)
        self._session = response.session
        reporting = asyncio.create_task(self._keep_reporting())
        try:
            await self._api.until_known(self._stream.connect)
            await self._manifest()
            self._show(response.reply)
            yield
        finally:
            await tasks.cancel([reporting])
            self._api.patience_seconds = 0  # a session that is not left expires by itself
            with contextlib.suppress(RemoteRefusal, ToolError):
                await self._api.call(LeaveRequest(session=self._session))
            await self._stream.close()

    async def do(self, step: Step) -> dict[str, object]:
        """Take a step, show what happens, and return that as JSON."""
        match step:
            case Mine():
                return (await self._mine(step.swings)).as_json()
            case Slash():
                reply = await self._run(step.line)
            case Click():
                reply = await self._run(self._command_of(step))
            case Drop():
                return await self._drop(step)
            case PickUp() | ClaimCrate():
                fetch = actions.pick_up if isinstance(step, PickUp) else actions.claim_crate
                reply = await fetch(
                    self._stream, Stance(self._session, self.space, 0, self._feet())
                )
                self._show(reply)
            case HoldZone():
                return await self._hold_zone(step.seconds)
            case ShowPickaxe():
                return await self._show_pickaxe()
            case ShowHud():
                return await self._show_hud()
            case ShowSteps():
                self.console.print(screen.steps_table(self.locale))
                return {}
            case Quit():
                return {}
        return {
            "texts": [to_text(text).plain for text in reply.texts],
            "menu": [to_text(slot.name).plain for slot in reply.menu.slots],
        }

    async def complete(self, line: str) -> list[str]:
        request = CompleteCommandRequest(
            session=self._session, line=line, permissions=self._permissions
        )
        return list((await self._api.call(request)).suggestions)

    async def _manifest(self) -> Manifest:
        manifest: Manifest = (await self._api.call(GetManifestRequest())).manifest
        self._last_manifest = manifest
        return manifest

    async def _run(self, line: str) -> Reply:
        request = RunCommandRequest(session=self._session, line=line, permissions=self._permissions)
        response = await self._api.call(request)
        reply: Reply = response.reply
        self._show(reply)
        if any(action.HasField("teleport") for action in reply.actions):
            await self._manifest()
        return reply

    def _command_of(self, click: Click) -> str:
        if not self._menu.slots:
            raise Mistake("no-menu")
        for slot in self._menu.slots[click.slot - 1 : click.slot]:
            for offered in slot.clicks:
                if offered.kind == click.kind:
                    return offered.command
        raise Mistake("no-such-click", slot=click.slot)

    async def _show_pickaxe(self) -> dict[str, object]:
        pickaxe = (await self._api.call(GetScreenRequest(session=self._session))).screen.pickaxe
        glyphs = (await self._manifest()).glyphs
        self.console.print(screen.pickaxe_panel(pickaxe, glyphs))
        return {"texts": [to_text(line).plain for line in (pickaxe.name, *pickaxe.lore)]}

    async def _show_hud(self) -> dict[str, object]:
        shown = (await self._api.call(GetScreenRequest(session=self._session))).screen
        styles = (await self._manifest()).pill_styles
        self.console.print(screen.hud_line(shown, styles, self.locale), soft_wrap=True)
        names, values = shown.placeholders.names, shown.placeholders.values
        return {"placeholders": dict(zip(names, values, strict=True))}

    async def _drop(self, step: Drop) -> dict[str, object]:
        items = {item.id: item for item in (await self._manifest()).items}
        shown = (await self._api.call(GetScreenRequest(session=self._session))).screen
        meant, count = actions.stack_meant(step, items.values(), shown.inventory.items, self.locale)
        x, y, z = self._feet()
        request = inventory_pb2.DropRequest(
            session=self._session, item=meant, count=count, x=x, y=y, z=z
        )
        stack = (await self._api.call(request)).stack
        dropped = format_number(stack.count, self.locale)
        news = say(self.locale, "dropped", count=dropped, item=items[stack.item].names[self.locale])
        self.console.print(Text(news))
        return {"stack": stack.id, "count": stack.count}

    async def _hold_zone(self, seconds: int) -> dict[str, object]:
        held_ms = 0
        with Live(console=self.console, auto_refresh=False) as live:
            async for answer in actions.hold_zone(self._stream, self._session, seconds):
                live.update(to_text(answer.status[self.locale]), refresh=True)
                held_ms = answer.koth.held_ms
        return {"held_ms": held_ms}

    def _feet(self) -> tuple[float, float, float]:
        arrival = self._arrival
        return self._digger.stance().feet if self._digger else (arrival.x, arrival.y, arrival.z)

    async def _keep_reporting(self) -> None:
        while True:
            await asyncio.sleep(_REPORT_SECONDS)
            await self._report()

    async def _report(self) -> None:
        if self._digger:
            await self._stream.report(positions_of([self._digger.stance()]))

    async def _mine(self, swings: int) -> Tally:
        manifest = await self._manifest()
        digger = await self._digger_here(manifest)
        view = screen.MiningScreen(manifest, digger.terrain.space.world, self.locale)
        tally = Tally()
        swing_seconds = 1 / manifest.swing_limits.per_second
        with Live(console=self.console, auto_refresh=False) as live:
            due = time.monotonic()
            while tally.swings < swings:
                swing = await digger.next_swing()
                await asyncio.sleep(due - time.monotonic())
                due = max(due + swing_seconds, time.monotonic())
                results = await self._stream.swing(self._stream.batch([swing]))
                for refused in results.refused:
                    if refused.refusal.reason != Reason.REASON_STALE_EPOCH:
                        raise RemoteRefusal(refused.refusal)
                    digger = await self._digger_here(manifest)  # its mine was refilled
                tally.add(results)
                face = await digger.face(screen.FACE_HALF_WIDTH, screen.FACE_HALF_HEIGHT)
                live.update(view.draw(face, tally, swings, self._cue), refresh=True)
        await self._report()
        if not self.console.is_terminal:
            self.console.line()
        return tally

    async def _digger_here(self, manifest: Manifest) -> Digger:
        if not self.space:
            first = next(world for world in manifest.worlds if world.required_rank == 1)
            request = EnterWorldRequest(session=self._session, world=first.key)
            self._show((await self._api.call(request)).reply)
        space = (await self._api.call(ReadChunksRequest(space=self.space))).space
        if self._terrain is None or self._terrain.space != space:
            if self._terrain:
                await self._terrain.close()
            self._terrain = LoadedTerrain(self._stream, space)
            self._digger = None
        self._digger = self._digger or Digger(self._terrain, self._session, self._arrival)
        return self._digger

    def _show(self, reply: Reply) -> None:
        for text in (*reply.texts, *(a.kick.text for a in reply.actions if a.HasField("kick"))):
            self.console.print(to_text(text), soft_wrap=True)
        if reply.HasField("menu"):
            self._menu = reply.menu
            self.console.print(screen.menu_panel(reply.menu, self.locale))
        for action in reply.actions:
            if action.HasField("teleport"):
                self._arrival = action.teleport
                self._digger = None

    def _on_frame(self, frame: BackendFrame) -> None:
        if frame.HasField("notice"):
            self._show(frame.notice.reply)
        elif frame.HasField("moment"):
            for text in filter(None, map(screen.flourish_text, frame.moment.flourishes)):
                self.console.print(text, soft_wrap=True)
        elif frame.HasField("screens"):
            for one in (one for one in frame.screens.screens if one.HasField("boss_bars")):
                for bar in (bar for bar in one.boss_bars.bars if bar.id not in self._bars_shown):
                    self.console.rule(to_text(bar.text), style="magenta")
                self._bars_shown = {bar.id for bar in one.boss_bars.bars}
        elif self._session in frame.cues.session:
            index = list(frame.cues.session).index(self._session)
            self._cue = frame.cues.label[index] or self._cue[0], frame.cues.pitch[index]
