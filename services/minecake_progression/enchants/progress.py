"""A rollback puts the pickaxe's enchants and books back."""

from minecake.base.values import Names
from minecake.config.model import Config
from minecake.runtime.progress import Progress, State, as_a_level
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.enchants import store
from minecake_progression.enchants.contributions import name_of
from minecake_progression.enchants.settings import EnchantsSettings


async def _read_level(work: UnitOfWork, holder: int, key: str) -> State:
    return (await store.load(work.tx, holder))[key].level or None


async def _restore_level(work: UnitOfWork, holder: int, key: str, level: State) -> None:
    owned = (await store.load(work.tx, holder))[key]
    await store.save(work.tx, holder, key, owned._replace(level=level or 0))


async def _read_books(work: UnitOfWork, holder: int, key: str) -> State:
    return await store.books(work.tx, holder) or None


async def _restore_books(work: UnitOfWork, holder: int, key: str, count: State) -> None:
    await store.save_books(work.tx, holder, count or 0)


def _name_of_books(config: Config, key: str) -> Names:
    return config[EnchantsSettings].book.name


ENCHANT = Progress("enchant", _read_level, _restore_level, name_of, as_a_level)
BOOKS = Progress("books", _read_books, _restore_books, _name_of_books, lambda config, count: count)
