"""JarService and /jar show how full each jar is, and which events are scheduled."""

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase, Value, duration
from minecake.catalogue.model import World
from minecake.modifiers import events
from minecake.modifiers.events import Event
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import jar_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_social.events.settings import EventsSettings
from minecake_social.jars import store
from minecake_social.jars.rules import Jar


async def get_jars(work: UnitOfWork, request: pb.GetJarsRequest) -> pb.GetJarsResponse:
    response = pb.GetJarsResponse()
    for world, jar in await _jars(work):
        filled = amounts.exact(jar.filled)
        target = amounts.exact(world.jar)
        response.jars.add(world=world.key, filled=filled, target=target, notch=jar.notch)
    for event in await events.not_over(work.tx, work.now_ms):
        response.events.add(
            world=event.space,
            multiplier=f"{event.multiplier.normalize():f}",
            start_ms=event.start_ms,
            end_ms=event.end_ms,
            cause=event.cause,
        )
    return response


async def jar_command(call: PlayerCall) -> Reply:
    lines = [
        Phrase(
            "jar.line",
            world=world,
            percent=100 * jar.filled // world.jar,
            filled=Cash(jar.filled),
            target=Cash(world.jar),
        )
        for world, jar in await _jars(call)
    ]
    calendar = await events.not_over(call.tx, call.now_ms)
    lines += [_event_line(call, event) for event in calendar]
    if len({event.is_staffs for event in calendar}) > 1:
        lines.append(Phrase("jar.overlap"))
    return call.translator.reply(Phrase("jar.title"), *lines)


async def placeholders(work: UnitOfWork, group: str, locale: str) -> dict[str, str]:
    return {f"jar_{w.key}": str(100 * jar.filled // w.jar) for w, jar in await _jars(work)}


async def _jars(work: UnitOfWork) -> list[tuple[World, Jar]]:
    jars = await store.load(work.tx)
    entry = work.config[EventsSettings].jar
    return [(w, jars[w.key].as_shown(w.jar, entry, work.now_ms)) for w in work.game.active_worlds]


def _event_line(work: UnitOfWork, event: Event) -> Phrase:
    where: Value = work.game.worlds.get(event.space) or event.space or Phrase("jar.everywhere")
    has_begun = event.start_ms <= work.now_ms
    when = Phrase(
        "jar.running" if has_begun else "jar.waiting",
        where=where,
        multiplier=event.multiplier,
        time=duration((event.end_ms if has_begun else event.start_ms) - work.now_ms),
    )
    return Phrase(f"jar.cause.{event.cause}", event=when)
