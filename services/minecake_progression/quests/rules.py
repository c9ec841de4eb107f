"""These rules draw a player's quests, and count deeds towards them.

A quest keeps the goal that it was drawn with. If the settings put it out of reach, another takes
its place.
"""

import functools
import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from minecake.base.amounts import MILLI
from minecake.base.deeds import Deed
from minecake.base.periods import Period
from minecake.catalogue.build import catalogue, item_id
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.model import Catalogue, Item
from minecake.catalogue.prizes import at_rank
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake_economy.craft.rules import first_rank_for
from minecake_progression.quests.settings import QuestsSettings


@dataclass
class Quest:
    """This is stored as JSON."""

    key: str
    do: str
    of: str
    """This is an item's id or kind, or is empty for any."""
    goal: int
    progress: int = 0
    """For a sale, this and the goal are in thousandths."""
    events: list[str] = field(default_factory=list)
    """Each of these has been counted."""

    @property
    def is_done(self) -> bool:
        return self.progress >= self.goal

    @property
    def unit(self) -> int:
        return MILLI if self.do == "sell" else 1


@dataclass
class Board:
    holder: int
    period: Period
    rank: int
    quests: list[Quest]
    is_changed: bool = False


def fill(config: Config, board: Board) -> list[Quest]:
    """Drop the quests that can no longer be done, and draw up to the number. Return the dropped."""
    dropped = [
        quest
        for quest in board.quests
        if not (quest.is_done or is_possible(config, quest.do, quest.of, board.rank))
    ]
    offer = config[QuestsSettings].offers[board.period.length]
    if dropped or len(board.quests) < offer.draws:
        kept = [quest for quest in board.quests if quest not in dropped]
        drawn = list(_in_drawn_order(config, board))[: max(offer.draws - len(kept), 0)]
        board.quests = kept + drawn
        board.is_changed |= bool(dropped or drawn)
    return dropped


def count(board: Board, deeds: Iterable[Deed]) -> list[Quest]:
    """Count deeds, and return the quests that they finish."""
    open_quests = [quest for quest in board.quests if not quest.is_done]
    for deed in deeds:
        for quest in open_quests:
            if quest.do != deed.kind or quest.is_done or deed.of in quest.events:
                continue
            if not quest.of or quest.of in (deed.of, deed.of.partition(":")[2]):
                quest.progress = min(quest.progress + deed.amount, quest.goal)
                board.is_changed = True
                if quest.do == "event":
                    quest.events.append(deed.of)
    return [quest for quest in open_quests if quest.is_done]


def possible_at(config: Config, period: Period, rank: int) -> Iterator[Quest]:
    active = [world.key for world in catalogue(config).active_worlds]
    for key, entry in config[QuestsSettings].offers[period.length].quests.items():
        quest = Quest(key, entry.do, item_id(entry.of or "", active), at_rank(entry.count, rank))
        quest.goal *= quest.unit
        if quest.goal and is_possible(config, quest.do, quest.of, rank):
            yield quest


@functools.lru_cache(maxsize=4096)
def is_possible(config: Config, do: str, of: str, rank: int) -> bool:
    game = catalogue(config)
    named = [item for item in game.items.values() if of in ("", item.id, item.kind)]
    if do == "find":
        return any(_can_find(game, item, rank) for item in named)
    if do == "craft":
        crafts = (item for item in named if item.recipe)
        return any(first_rank_for(game, item, rank) is game.rank(rank) for item in crafts)
    return do != "trade" or is_on(config, "auction")


def _can_find(game: Catalogue, item: Item, rank: int) -> bool:
    if not (item.world and item.kind in RARITIES):
        return False
    world = game.worlds[item.world]
    rates = {str(rarity): rate for rarity, rate in world.rates.effective().items()}
    return world.is_open_to(rank) and rates[item.kind] > 0


def _in_drawn_order(config: Config, board: Board) -> Iterator[Quest]:
    """Shuffle in a way that every replica repeats, and leave out what the board already has."""

    def lot(quest: Quest) -> bytes:
        seed = board.holder, board.period.length, board.period.first_day, quest.key
        return hashlib.sha256(repr(seed).encode()).digest()

    taken = {quest.key for quest in board.quests}
    for quest in sorted(possible_at(config, board.period, board.rank), key=lot):
        if quest.key not in taken:
            yield quest
