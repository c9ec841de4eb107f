"""A rollback puts a player's rank back."""

from minecake.base.phrases import Phrase, Value
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.players.store import save_rank, start_counting_prestige
from minecake.runtime.progress import Progress, State
from minecake.runtime.unit_of_work import UnitOfWork


async def _read(work: UnitOfWork, holder: int, key: str) -> State:
    [player] = await work.players.by_holders([holder])
    rank = work.game.rank(player.rank)
    return {"key": rank.key, "number": rank.number, "prestige_from": player.prestige_from}


async def _restore(work: UnitOfWork, holder: int, key: str, state: State) -> None:
    await save_rank(work.tx, holder, _number(work.config, state))
    await start_counting_prestige(work.tx, holder, state["prestige_from"])


def _number(config: Config, state: State) -> int:
    """Find the rank by its key or, if it has been removed since, by its place."""
    game = catalogue(config)
    same = (rank for rank in game.ranks if rank.key == state["key"])
    return next(same, game.rank(state["number"])).number


def _describe(config: Config, state: State) -> Value:
    return catalogue(config).rank(_number(config, state))


RANK = Progress("rank", _read, _restore, lambda config, key: Phrase("gain.source.rank"), _describe)
