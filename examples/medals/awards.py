"""Give medals for crafts, and count them for the console."""

from collections.abc import Sequence

from minecake.base.phrases import Phrase
from minecake.config.systems import is_on
from minecake.internal.v1.inbox_pb2 import Crafted
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.medals.contributions import HELD
from minecake_progression.medals.settings import MedalsSettings


async def award_medals(work: UnitOfWork, crafts: Sequence[Crafted]) -> None:
    if not is_on(work.config, "medals"):
        return
    # A player may have been erased since their craft.
    existing = await work.ledger.lock({craft.holder for craft in crafts})
    for craft in crafts:
        for key, medal in work.config[MedalsSettings].medals.items():
            if medal.craft == craft.item and craft.holder in existing:
                await _award(work, craft.holder, f"medal:{key}")


async def _award(work: UnitOfWork, holder: int, item_id: str) -> None:
    asset = assets.item(item_id)
    if not (await work.ledger.holdings(holder))[asset]:
        await work.ledger.post("medal", [Move(holder, asset, 1)], despite_freeze=True)
        await work.tell([holder], Phrase("medal.won", medal=work.game.items[item_id]))


async def count_medals(work: UnitOfWork) -> dict[str, int]:
    return {"held": await work.tx.fetchval(f"SELECT count(*) FROM ({HELD}) medals")}
