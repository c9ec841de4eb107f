"""A handler works with one transaction, one configuration and one instant."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from google.protobuf.message import Message

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.base.values import Names
from minecake.catalogue.build import catalogue
from minecake.catalogue.model import Catalogue, Rank
from minecake.catalogue.settings import Unlock
from minecake.config.commands import hint, line_for
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.config.texts import LOCALES
from minecake.infra import inbox, subjects
from minecake.infra.database import Connection
from minecake.internal.v1.bus_pb2 import Delivery
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.ledger.book import Ledger
from minecake.ledger.flows import Flows
from minecake.players import news as kept_news
from minecake.players import server_commands
from minecake.players.reading import Player, Players
from minecake.runtime.subscriptions import Subscriber
from minecake.text.translator import Translator, plain
from minecake.v1.reply_pb2 import Reply
from minecake.v1.stream_pb2 import BackendFrame, Notice

if TYPE_CHECKING:
    from minecake.runtime.core import Runtime


@dataclass
class UnitOfWork:
    runtime: "Runtime"
    tx: Connection
    config: Config
    now_ms: int
    request_id: str = ""
    stale_scopes: set[str] = field(default_factory=set)
    outbox_messages: list[tuple[str, bytes]] = field(default_factory=list)
    flows: Flows = field(default_factory=Flows)

    @property
    def game(self) -> Catalogue:
        return catalogue(self.config)

    @property
    def ledger(self) -> Ledger:
        return Ledger(self.tx, self.now_ms, self.request_id, self.flows)

    @property
    def players(self) -> Players:
        return Players(self.tx, self.config.registry)

    async def emit(self, event: Message, *, after_ms: int = 0) -> None:
        """Have each feature that subscribes to this event handle it once, if the work commits."""
        for subscription in self.config.registry.all(Subscriber):
            if (wanted := subscription.wanted_of(self.config, event)) is not None:
                await inbox.put(self.tx, wanted, self.now_ms + after_ms, subscription.topic)

    async def is_outdated(self) -> bool:
        """Tell whether the configuration has changed since this transaction began."""
        return (await self.runtime.config.latest(self.tx)).version != self.config.version

    def translator_for(self, player: Player) -> Translator:
        return Translator(self.config, player.locale)

    def names(self, key: str) -> Names:
        """Return a text of the game in each language, without its markup."""
        return Names.model_construct(
            fr=plain(Translator(self.config, "fr").say(key)),
            en=plain(Translator(self.config, "en").say(key)),
        )

    def hint(self, command: str, *arguments: str | Names) -> Names:
        """Return a line to show to a player, who gets it in their own language."""
        return hint(self.config, command, *arguments)

    def check_on(self, system: str) -> None:
        if not is_on(self.config, system):
            raise Refused(Reason.REASON_SWITCHED_OFF)

    async def play_moment_for(
        self,
        player: Player,
        kind: str,
        number: int = 0,
        multiplier: str = "",
        *,
        what: Names | None = None,
        gain: str = "",
    ) -> None:
        """Have juice play one of juice.yml's moments for this player."""
        milestone = Milestone(
            kind=kind,
            at_ms=self.now_ms,
            holder=player.holder,
            player_name=player.name,
            number=number,
            multiplier=multiplier,
            what=what.by_locale() if what else None,
            gain=gain,
        )
        await inbox.put(self.tx, milestone, milestone.at_ms)

    def refresh_snapshot(self, scope: str) -> None:
        """Mark a scope as changed, so that mining sees the change before the call ends."""
        self.stale_scopes.add(scope)

    async def tell(self, holders: Collection[int], news: Phrase) -> None:
        """Tell the news to each of these holders who is online, in their own language."""
        for player in await self.players.by_holders(holders):
            self.notify(player, self.translator_for(player).reply(news))

    async def tell_or_keep(
        self, holders: Collection[int], *lines: Phrase, naming: Player | None = None
    ) -> None:
        """Tell these players now, or at their next join. Say so if the lines name someone."""
        for player in await self.players.by_holders(holders):
            if player.session:
                self.notify(player, self.translator_for(player).reply(*lines))
                continue
            for line in lines:
                texts = {locale: Translator(self.config, locale).show(line) for locale in LOCALES}
                other = naming.holder if naming else None
                await kept_news.keep(self.tx, player.holder, texts, other)

    async def run_in_console(self, holder: int, commands: Sequence[str], cause: str) -> None:
        """Keep these commands until the game server that the player is on has run them."""
        await server_commands.add(self.tx, holder, commands, cause, self.now_ms)

    async def play_public_moment(
        self,
        kind: str,
        number: int = 0,
        *,
        by: str = "",
        what: Names | None = None,
        space: str = "",
    ) -> None:
        """Have juice play a moment that is a world's or the server's."""
        named = what.by_locale() if what else None
        milestone = Milestone(
            kind=kind, at_ms=self.now_ms, number=number, player_name=by, what=named, space=space
        )
        await inbox.put(self.tx, milestone, self.now_ms)

    def publish(self, subject: str, payload: bytes = b"") -> None:
        """Publish a message after the transaction commits, and only if it does."""
        self.outbox_messages.append((subject, payload))

    def notify(self, player: Player, reply: Reply) -> None:
        """Send a reply to a player on whichever game server they are, unless they are offline."""
        if player.session:
            notice = Notice(session=player.session, reply=reply)
            self.send(player.server, BackendFrame(notice=notice))

    def send(self, server: str, frame: BackendFrame) -> None:
        """Send a frame to one game server, or to all of them if `server` is empty."""
        delivery = Delivery(server=server, frames=[frame.SerializeToString()])
        self.publish(subjects.DELIVERIES, delivery.SerializeToString())


@dataclass(kw_only=True)
class PlayerCall(UnitOfWork):
    """A player's calls run one at a time, and never after their session has ended."""

    player: Player
    permissions: frozenset[str] = frozenset()

    @cached_property
    def translator(self) -> Translator:
        return self.translator_for(self.player)

    @property
    def rank(self) -> Rank:
        return self.game.rank(self.player.rank)

    async def check_not_frozen(self) -> None:
        """Refuse a frozen player something that the ledger would not notice."""
        if await self.ledger.is_frozen(self.player.holder):
            raise Refused(Reason.REASON_FROZEN)

    def check_unlocked(self, unlock: Unlock, what: Phrase) -> None:
        if unlock in self.rank.unlocked:
            return
        if rank := self.game.first_rank_with(unlock):
            raise Refused(Reason.REASON_RANK_TOO_LOW, what=what, rank=rank)
        raise Refused(Reason.REASON_FORBIDDEN)

    async def play_moment(
        self,
        kind: str,
        number: int = 0,
        multiplier: str = "",
        *,
        what: Names | None = None,
        gain: str = "",
    ) -> None:
        await self.play_moment_for(self.player, kind, number, multiplier, what=what, gain=gain)

    def line(self, command: str, *arguments: str) -> str:
        """Return the line that a click runs."""
        return line_for(self.config, command, *arguments)
