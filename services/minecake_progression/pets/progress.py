"""A refund takes back one pet. A rollback puts all back at once, since only one is active."""

from minecake.base.phrases import Phrase, Value
from minecake.config.model import Config
from minecake.runtime.dealings import Claim
from minecake.runtime.progress import Progress, State
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.pets.settings import PetsSettings


async def _read(work: UnitOfWork, holder: int, key: str) -> State:
    query = "SELECT key, level, blocks, active_from FROM pets WHERE holder = $1 ORDER BY key"
    return [dict(row) for row in await work.tx.fetch(query, holder)] or None


async def _restore(work: UnitOfWork, holder: int, key: str, pets: State) -> None:
    await work.tx.execute("DELETE FROM pets WHERE holder = $1", holder)
    await work.tx.executemany(
        "INSERT INTO pets (holder, key, level, blocks, active_from) VALUES ($1, $2, $3, $4, $5)",
        [(holder, p["key"], p["level"], p["blocks"], p["active_from"]) for p in pets or ()],
    )


def _describe(config: Config, pets: State) -> Value:
    names = {key: pet.name for key, pet in config[PetsSettings].pets.items()}
    return [
        Phrase("progress.pet", pet=names.get(pet["key"], pet["key"]), level=pet["level"])
        for pet in pets
    ]


PETS = Progress("pets", _read, _restore, lambda config, key: Phrase("progress.pets"), _describe)


async def _undo_claim(work: UnitOfWork, holder: int, key: str) -> bool:
    await PETS.rewrite(
        work, holder, lambda pets: [p for p in pets or () if p["key"] != key] or None
    )
    removal = "DELETE FROM pets WHERE (holder, key) = ($1, $2) RETURNING true"
    return bool(await work.tx.fetchval(removal, holder, key))


CLAIM = Claim("pet", _undo_claim)
