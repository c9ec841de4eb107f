"""A rollback puts a private mine back as it was, or takes it away."""

from decimal import Decimal

from minecake.base.phrases import Phrase
from minecake.modifiers.rules import player_scope
from minecake.runtime.progress import Progress, State, as_a_level
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_world.mines import store
from minecake_world.mines.rules import Mine


async def _read(work: UnitOfWork, holder: int, key: str) -> State:
    if not (mine := (await store.of_owners(work.tx, [holder])).get(holder)):
        return None
    return {
        "world": mine.world,
        "rates": list(map(str, mine.rates)),
        "level": mine.level,
        "tax": str(mine.tax),
        "is_open": mine.is_open,
        "members": mine.members,
    }


async def _restore(work: UnitOfWork, holder: int, key: str, state: State) -> None:
    for visitor in await store.visitors_of(work.tx, holder):
        work.refresh_snapshot(player_scope(visitor))
    await store.remove(work.tx, holder)
    if state:
        not_erased = await work.players.by_holders(state["members"])
        mine = Mine(
            owner=holder,
            world=state["world"],
            rates=list(map(Decimal, state["rates"])),
            level=state["level"],
            tax=Decimal(state["tax"]),
            is_open=state["is_open"],
            owner_name="",
            members=[member.holder for member in not_erased],
        )
        await store.add(work.tx, holder, mine.world)
        await store.save(work.tx, mine)


MINE = Progress(
    "mine",
    _read,
    _restore,
    lambda config, key: Phrase("mine.name"),
    lambda config, state: as_a_level(config, state["level"]),
)
