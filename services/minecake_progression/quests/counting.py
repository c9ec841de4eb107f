"""A deed is counted, and the quest that it finishes is paid, in the transaction that takes it."""

import functools
from collections import defaultdict
from collections.abc import Collection, Sequence

from prometheus_client import Counter

from minecake.base.deeds import FIRST, Deed
from minecake.base.periods import Period
from minecake.base.phrases import Phrase
from minecake.catalogue.prizes import amounts_of
from minecake.modifiers import events
from minecake.runtime import prizes
from minecake.runtime.local_time import day_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.quests import rules, store
from minecake_progression.quests.rules import Board, Quest
from minecake_progression.quests.settings import QuestsSettings
from minecake_progression.quests.wording import goal_of

_DONE = Counter("minecake_quests_done", "Quests that were finished and paid")


async def count_for_quests(work: UnitOfWork, deeds: Sequence[Deed]) -> None:
    """Count each deed in the periods when it was done, even if they have ended since."""
    periods = functools.cache(functools.partial(periods_at, work))
    by_board: dict[tuple[int, Period], list[Deed]] = defaultdict(list)
    for deed in (*deeds, *await _events_joined(work, deeds)):
        for period in periods(deed.at_ms):
            by_board[deed.holder, period].append(deed)
    boards = await locked_boards(work, by_board)
    finished = [
        (board, quest)
        for board in boards
        for quest in rules.count(board, by_board[board.holder, board.period])
    ]
    await store.save(work.tx, boards)
    if finished:
        await _pay(work, finished)

    returning = {deed.holder for deed in deeds if deed.kind == "join" and deed.of != FIRST}
    busy = {one.holder for one in boards if not all(quest.is_done for quest in one.quests)}
    if reminded := returning & busy:
        await work.tell(reminded, Phrase("quest.reminder", command=work.hint("quests")))


def periods_at(work: UnitOfWork, at_ms: int) -> list[Period]:
    day = day_of(work.config, at_ms)
    offers = work.config[QuestsSettings].offers
    return [Period.around(length, day) for length, offer in offers.items() if offer.draws]


async def locked_boards(work: UnitOfWork, wanted: Collection[tuple[int, Period]]) -> list[Board]:
    """Return these boards with their quests drawn. The caller saves them."""
    boards = await store.lock(work.tx, wanted) if wanted else []
    for board in boards:
        if rules.fill(work.config, board):
            news = Phrase("quest.dropped", command=work.hint("quests"))
            await work.tell_or_keep([board.holder], news)
    return boards


async def _events_joined(work: UnitOfWork, deeds: Sequence[Deed]) -> list[Deed]:
    """Finding a world's resource while an event runs there counts as joining that event."""
    finds = [deed for deed in deeds if deed.kind == "find"]
    if not finds:
        return []
    joined = {
        (find.holder, event.id): Deed(find.holder, find.at_ms, "event", f"event:{event.id}")
        for event in await events.not_over(work.tx, min(find.at_ms for find in finds))
        for find in finds
        if event.start_ms <= find.at_ms < event.end_ms
        and event.space in ("", find.of.partition(":")[0])
    }
    return list(joined.values())


async def _pay(work: UnitOfWork, finished: Sequence[tuple[Board, Quest]]) -> None:
    holders = await work.ledger.lock({board.holder for board, _ in finished})
    players = {player.holder: player for player in await work.players.by_holders(list(holders))}
    for board, quest in finished:
        prize = work.config[QuestsSettings].offers[board.period.length].prize_for(quest.key)
        given = await prizes.pay(work, "quest", board.holder, amounts_of(prize, board.rank))
        goal = goal_of(work.config, quest)
        news = Phrase("quest.done", goal=goal, prize=given or Phrase("progress.nothing"))
        await work.tell_or_keep([board.holder], news)
        if players[board.holder].session:
            await work.play_moment_for(players[board.holder], "quest")
        _DONE.inc()
