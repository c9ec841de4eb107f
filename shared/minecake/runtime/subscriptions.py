"""Features hear of one another through the typed events of internal/v1/inbox.proto.

`work.emit` puts one copy in the inbox for each subscriber, in the emitter's transaction. A replica
takes a copy in the transaction that handles it, so each subscriber handles each event once.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from google.protobuf.message import Message

from minecake.config.model import Config
from minecake.infra import inbox
from minecake.infra.database import try_lock

if TYPE_CHECKING:
    from minecake.runtime.unit_of_work import UnitOfWork

E = TypeVar("E", bound=Message)


def topic_of(event: type[Message], feature: str) -> str:
    """Return the inbox topic under which events of a type wait for a feature."""
    return f"{event.DESCRIPTOR.name}:{feature}"


@dataclass(frozen=True)
class Subscriber(Generic[E]):
    event: type[E]
    handle: Callable[["UnitOfWork", Sequence[E]], Awaitable[None]]
    """This is given the events that wait, oldest first. If it raises, it is given them again."""
    only: Callable[[E], bool] | None = None
    """The emitter asks this, and stores nothing for an event that it turns down."""
    converted: Callable[[Config, Message], E | None] | None = None
    """If there is one, the emitter gives it an event of any type, and stores what it returns."""
    at_once: int = 100
    lock: str = ""
    """If there is one, a replica takes events only while it holds this lock."""
    topic: str = ""
    """Waiting events are stored under this. It defaults to the event's name and the feature's."""

    def wanted_of(self, config: Config, event: Message) -> E | None:
        if self.converted:
            return self.converted(config, event)
        if isinstance(event, self.event) and (self.only is None or self.only(event)):
            return event
        return None

    async def handle_waiting(self, work: "UnitOfWork") -> bool:
        """Handle one batch, and tell whether more may be waiting."""
        if self.lock and not await try_lock(work.tx, self.lock):
            return False
        events = await inbox.take(work.tx, self.event, work.now_ms, self.at_once, self.topic)
        if events:
            await self.handle(work, events)
        return len(events) == self.at_once
