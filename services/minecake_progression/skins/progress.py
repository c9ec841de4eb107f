"""A rollback takes back the skins that were claimed or unlocked, and so does a refund."""

from minecake.base.phrases import Phrase
from minecake.base.values import Names
from minecake.config.model import Config
from minecake.runtime.dealings import Claim
from minecake.runtime.progress import Progress, State
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.skins.settings import SkinsSettings


async def _read(work: UnitOfWork, holder: int, key: str) -> State:
    query = "SELECT is_worn FROM skins WHERE (holder, key) = ($1, $2)"
    row = await work.tx.fetchrow(query, holder, key)
    return dict(row) if row else None


async def _restore(work: UnitOfWork, holder: int, key: str, state: State) -> None:
    await work.tx.execute("DELETE FROM skins WHERE (holder, key) = ($1, $2)", holder, key)
    if state:
        await work.tx.execute(
            "INSERT INTO skins (holder, key, is_worn)"
            " SELECT $1, $2, $3 AND NOT EXISTS (SELECT FROM skins WHERE holder = $1 AND is_worn)",
            holder,
            key,
            state["is_worn"],
        )


def name_of(config: Config, key: str) -> Names:
    skin = config[SkinsSettings].skins.get(key)
    return skin.name if skin else Names.as_typed(key)


SKIN = Progress("skin", _read, _restore, name_of, lambda config, state: Phrase("progress.skin"))


async def _undo_claim(work: UnitOfWork, holder: int, key: str) -> bool:
    removal = "DELETE FROM skins WHERE (holder, key) = ($1, $2) RETURNING true"
    return bool(await work.tx.fetchval(removal, holder, key))


CLAIM = Claim("scroll", _undo_claim)
