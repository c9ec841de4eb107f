"""QuestService and /quests show a player's quests."""

from minecake.base.phrases import Phrase, duration
from minecake.catalogue.prizes import amounts_of
from minecake.runtime import prizes
from minecake.runtime.local_time import zone_of
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import quest_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_progression.quests import counting, store
from minecake_progression.quests.rules import Board, Quest
from minecake_progression.quests.settings import QuestsSettings
from minecake_progression.quests.wording import goal_of


async def get_quests(call: PlayerCall, request: pb.GetQuestsRequest) -> pb.GetQuestsResponse:
    response = pb.GetQuestsResponse()
    for board in await _boards(call):
        for quest in board.quests:
            response.quests.add(
                period=board.period.length,
                key=quest.key,
                text=call.translator.show(goal_of(call.config, quest)),
                progress=quest.progress // quest.unit,
                goal=quest.goal // quest.unit,
                end_ms=board.period.end_ms(zone_of(call.config)),
            )
    return response


async def list_quests(call: PlayerCall) -> Reply:
    lines = []
    for board in await _boards(call):
        left = duration(board.period.end_ms(zone_of(call.config)) - call.now_ms)
        lines.append(Phrase(f"quest.title.{board.period.length}", time=left))
        lines += [_line(call, board, quest) for quest in board.quests]
    return call.translator.reply(*lines or [Phrase("quest.none")])


async def _boards(call: PlayerCall) -> list[Board]:
    wanted = [(call.player.holder, period) for period in counting.periods_at(call, call.now_ms)]
    boards = await counting.locked_boards(call, wanted)
    await store.save(call.tx, boards)
    return sorted((board for board in boards if board.quests), key=lambda board: board.period)


def _line(call: PlayerCall, board: Board, quest: Quest) -> Phrase:
    goal = goal_of(call.config, quest)
    if quest.is_done:
        return Phrase("quest.line-done", goal=goal)
    prize = call.config[QuestsSettings].offers[board.period.length].prize_for(quest.key)
    return Phrase(
        "quest.line",
        goal=goal,
        progress=quest.progress // quest.unit,
        count=quest.goal // quest.unit,
        prize=prizes.named(call.game, amounts_of(prize, board.rank)) or Phrase("progress.nothing"),
    )
