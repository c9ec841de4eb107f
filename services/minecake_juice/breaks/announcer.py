"""Tells every game server of Diabetic finds, grouping those that come close together."""

from collections.abc import Sequence
from pathlib import Path

from minecake.game.catalogue import catalogue
from minecake.internal.v1.bus_pb2 import Delivery
from minecake.internal.v1.swings_pb2 import Find
from minecake.runtime import subjects
from minecake.runtime.core import Runtime
from minecake.text.phrases import Phrase
from minecake.text.templates import LOCALES
from minecake.text.voice import Voice
from minecake.v1.cue_pb2 import Announcement
from minecake.v1.stream_pb2 import BackendFrame
from minecake_juice.breaks.settings import JuiceSettings

MAX_WAITING = 10_000
NAMES_SHOWN = 3


class Announcer:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._script = runtime.keyspace.script(Path(__file__).with_suffix(".lua"))

    async def add(self, finds: Sequence[Find]) -> None:
        await self.announce([f"{find.space} {find.player_name}" for find in finds])

    async def announce(self, new_finds: Sequence[str] = ()) -> None:
        config = self._runtime.config.current
        pause_ms = config[JuiceSettings].announcement_seconds * 1000
        due = await self._script([self._runtime.clock.now_ms(), pause_ms, MAX_WAITING, *new_finds])
        if not due:
            return
        finds = [find.decode().split(" ", 1) for find in due]
        names = list(dict.fromkeys(name for _, name in finds))
        if len(finds) == 1:
            item = catalogue(config).items[f"{finds[0][0]}:diabetic"]
            news = Phrase("announce.find", name=names[0], item=item)
        else:
            shown = names[:NAMES_SHOWN] + ["…"] * (len(names) > NAMES_SHOWN)
            news = Phrase("announce.finds", count=len(finds), names=shown)
        replies = {locale: Voice(config, locale).reply(news) for locale in LOCALES}
        frame = BackendFrame(announcement=Announcement(replies=replies)).SerializeToString()
        await self._runtime.bus.publish(
            subjects.DELIVERIES, Delivery(frame=frame).SerializeToString()
        )
