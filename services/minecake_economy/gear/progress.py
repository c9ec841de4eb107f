"""A rollback puts gear back, with its tier, enchants and awakenings. Its key is its id."""

from minecake.base.phrases import Phrase, Value
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.runtime.progress import Progress, State
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.gear import store
from minecake_economy.gear.settings import GearSettings, designs


async def _read(work: UnitOfWork, holder: int, key: str) -> State:
    return await store.state_of(work.tx, holder, key)


async def _restore(work: UnitOfWork, holder: int, key: str, state: State) -> None:
    await store.restore(work.tx, holder, key, state)


def _name(config: Config, key: str) -> Value:
    design, _, number = key.partition("#")
    name = known.name if (known := designs(config).get(design)) else design
    return Phrase("gear.numbered", name=name, number=number) if number else name


def _describe(config: Config, state: State) -> Phrase:
    return Phrase(
        "progress.gear" if state["tier"] else "progress.piece",
        tier=config[GearSettings].tiers[: state["tier"] or 1][-1].name,
        levels=sum(state["levels"].values()),
        awakenings=len(state["awakenings"]),
    )


def _is_theirs(key: str, holdings: Holdings) -> bool:
    return "#" not in key or holdings[assets.unique(key)] > 0


GEAR = Progress("gear", _read, _restore, _name, _describe, _is_theirs)
