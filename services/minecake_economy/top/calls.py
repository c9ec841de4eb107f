"""TopService and /top show the top lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from minecake.base import amounts
from minecake.base.naming import Option
from minecake.base.phrases import Cash, Phrase, Value
from minecake.base.refusal import Reason, Refused
from minecake.base.values import Names
from minecake.catalogue.build import catalogue
from minecake.catalogue.currencies import currencies_in_use
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.players import sanctions
from minecake.runtime.rankings import PAGE, PLACES, RankingCache
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.reader.slots import Choice
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import top_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_economy.podiums.commands import WITH_A_PERIOD
from minecake_progression.prestige.settings import PrestigeSettings

_READ = 5 * PLACES
"""The banned and the frozen are left out at each call, and others move up."""

_COUNTERS = {"blocks": assets.BLOCKS, "level": assets.XP}
_OTHER_LISTS = {"blocks": "blocs", "level": "niveau", "prestige": "prestige"}
"""Each of these has a short French name too."""


@dataclass(frozen=True)
class Entry:
    holder: int
    uuid: str
    name: str
    amount: int
    prestige: int
    ascension: int

    def colour(self, config: Config) -> str:
        has_prestige = self.prestige or self.ascension
        return config[PrestigeSettings].colour(self.prestige) if has_prestige else ""


_lists_read = RankingCache[list[Entry]]()


async def get_top(work: UnitOfWork, request: pb.GetTopRequest) -> pb.GetTopResponse:
    key = request.list or "cookies"
    response = pb.GetTopResponse()
    for entry in await entries_of(work, key):
        score = score_of(work.config, key, entry.amount)
        exact = amounts.exact(score.thousandths) if isinstance(score, Cash) else str(score)
        response.entries.add(
            uuid=entry.uuid,
            name=entry.name,
            score=exact,
            prestige=entry.prestige,
            ascension=entry.ascension,
            prestige_colour=entry.colour(work.config),
        )
    return response


async def top(call: PlayerCall, key: str = "cookies", page: int = 1) -> Reply:
    placed = list(enumerate(await entries_of(call, key), start=1))
    own = str(call.player.uuid)
    shown = placed[(page - 1) * PAGE : page * PAGE]
    lines = [
        Phrase(
            "top.own-line" if entry.uuid == own else "top.line",
            place=place,
            name=_titled(call.config, key, entry),
            score=score_of(call.config, key, entry.amount),
        )
        for place, entry in placed
        if (place, entry) in shown or (shown and entry.uuid == own)
    ]
    name = Phrase(f"top.lists.{key}") if key in _OTHER_LISTS else call.game.currencies[key].name
    return call.translator.reply(Phrase("top.title", list=name), *lines or [Phrase("top.empty")])


def lists_in(config: Config) -> list[str]:
    return [*currencies_in_use(config), *_OTHER_LISTS]


async def entries_of(work: UnitOfWork, key: str) -> Sequence[Entry]:
    if key not in (known := lists_in(work.config)):
        raise Refused(Reason.REASON_BAD_USAGE, "top.unknown", name=key, lists=known)
    entries = await _lists_read.get(work, key, lambda: _read(work, key))
    hidden = await sanctions.sanctioned_among(work.tx, [e.holder for e in entries], work.now_ms)
    return [entry for entry in entries if entry.holder not in hidden][:PLACES]


async def _read(work: UnitOfWork, key: str) -> list[Entry]:
    config = work.config
    chosen: str | int
    if key in catalogue(config).currencies or key in _COUNTERS:
        amounts_of = "SELECT holder, amount FROM balances WHERE asset = $1"
        chosen = assets.currency(key) if key in catalogue(config).currencies else _COUNTERS[key]
    else:
        amounts_of = "SELECT holder, prestige + ascension * $1 AS amount FROM players"
        chosen = config[PrestigeSettings].ascension_levels
    rows = await work.tx.fetch(
        f"SELECT holder, uuid::text, name, amount, prestige, ascension FROM ({amounts_of}) a"
        " JOIN players USING (holder)"
        f" WHERE amount > 0 ORDER BY amount DESC, holder LIMIT {_READ}",
        chosen,
    )
    return [Entry(*row) for row in rows]


def _titled(config: Config, key: str, entry: Entry) -> Value:
    """Put a player's prestige before their name, as chat does, unless it is their score."""
    if not (colour := entry.colour(config)):
        return entry.name
    if key == "prestige":
        return Phrase("top.coloured", name=entry.name, colour=colour)
    return Phrase(
        "top.ascended" if entry.ascension else "top.prestigious",
        name=entry.name,
        prestige=entry.prestige,
        ascension=entry.ascension,
        colour=colour,
    )


def score_of(config: Config, key: str, amount: int) -> Cash | int:
    if key in catalogue(config).currencies:
        return Cash(amount, key)
    return config[ToolsSettings].levels.level(amount) if key == "level" else amount


def _lists(call: PlayerCall) -> list[Option[str]]:
    others = []
    for key, french in _OTHER_LISTS.items():
        title = call.names(f"top.lists.{key}")
        others.append(Option(key, Names(fr=french, en=key), key, (title.fr, title.en)))
    return [*common.currencies(call), *others]


_LIST = Choice("key", _lists, reason=Reason.REASON_BAD_USAGE)

FORMS = [Form(top, optional(_LIST), optional(common.PAGE)), WITH_A_PERIOD]
