"""A rollback puts a player's prestige and ascension back."""

from minecake.base.phrases import Phrase
from minecake.config.model import Config
from minecake.players.store import save_prestige, start_counting_prestige
from minecake.runtime.progress import Progress, State
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.prestige import bonus


async def _read(work: UnitOfWork, holder: int, key: str) -> State:
    [player] = await work.players.by_holders([holder])
    return {"level": player.prestige, "ascension": player.ascension, "from": player.prestige_from}


async def _restore(work: UnitOfWork, holder: int, key: str, state: State) -> None:
    await save_prestige(work.tx, holder, state["level"], state["ascension"])
    await start_counting_prestige(work.tx, holder, state["from"])
    await bonus.grant(work, holder, state["level"], state["ascension"])


def _describe(config: Config, state: State) -> Phrase:
    return Phrase("progress.prestige-level", level=state["level"], ascension=state["ascension"])


PRESTIGE = Progress(
    "prestige", _read, _restore, lambda config, key: Phrase("progress.prestige"), _describe
)
