"""A warning stops one sale. The same item is not warned of again during that visit and rank."""

from collections import Counter
from collections.abc import Collection, Mapping

from minecake.base.phrases import Phrase
from minecake.catalogue.model import Rank
from minecake.config.systems import is_on
from minecake.ledger import assets
from minecake.ledger.errors import quantities
from minecake.runtime.unit_of_work import PlayerCall
from minecake_progression.advice.settings import AdviceSettings
from minecake_progression.tutorial import rules as tutorial_rules
from minecake_progression.tutorial import store as tutorials


async def before_a_sale(
    call: PlayerCall, sold: Mapping[str, int], held: Mapping[str, int]
) -> list[Phrase]:
    if not (rank := _next_rank(call)):
        return []
    needs = call.game.broken_down(rank.price.items, held)
    missed = (needs & Counter(held)) - (Counter(held) - Counter(sold))
    if not missed or await _is_asked_to_sell(call):
        return []
    is_news = await call.tx.fetchval(
        "INSERT INTO advice_given (session, about) SELECT $1, unnest($2::text[])"
        " ON CONFLICT DO NOTHING RETURNING true",
        call.player.session,
        [f"sale:{rank.key}:{item}" for item in missed],
    )
    if not is_news:
        return []
    what = quantities(call.game, {assets.item(item): count for item, count in missed.items()})
    repeat = Phrase("advice.repeat", command=call.hint("rank"))
    return [Phrase("advice.needed", rank=rank, what=what), repeat]


async def about_autosell(call: PlayerCall, rarities: Collection[str]) -> list[Phrase]:
    if call.player.keeps or not (rank := _next_rank(call)):
        return []
    held = (await call.ledger.holdings(call.player.holder)).of_kind("item")
    lacking = call.game.broken_down(rank.price.items, held) - Counter(held)
    sold = [one for one in call.game.items.values() if one.id in lacking and one.kind in rarities]
    if not sold:
        return []
    off, keep = call.hint("autosell", "off"), call.hint("autosell", "keep", "on")
    ways_out = Phrase("advice.avoid", stop=off, keep=keep)
    return [Phrase("advice.autosell", rank=rank, what=sold), ways_out]


def _next_rank(call: PlayerCall) -> Rank | None:
    is_wanted = call.config[AdviceSettings].warn_before_selling
    return call.game.next_rank(call.player.rank) if is_wanted else None


async def _is_asked_to_sell(call: PlayerCall) -> bool:
    """Tell whether the guided start still wants a sale from this player."""
    if not is_on(call.config, "tutorial"):
        return False
    await tutorials.start_if_first_visit(call.tx, call.player.holder, call.now_ms)
    for tutorial in (await tutorials.running(call.tx, [call.player.holder])).values():
        steps = tutorial_rules.steps_left(call.config, tutorial).values()
        return "sell" not in tutorial.feats and any(step.do == "sell" for step in steps)
    return False
