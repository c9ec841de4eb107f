"""Players list and open crates through these calls of CrateService."""

import secrets
from collections import Counter

from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.base.values import Names
from minecake.catalogue.goods import id_of
from minecake.catalogue.lookup import entry_by_key, find_rank
from minecake.ledger import assets, rewards
from minecake.ledger.assets import Move
from minecake.ledger.errors import Shortfall, quantities
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import crate_pb2 as pb
from minecake_economy.crates.settings import CrateReward, CratesSettings

MOST_AT_ONCE = 100


async def get_crates(call: PlayerCall, request: pb.GetCratesRequest) -> pb.GetCratesResponse:
    holdings = await call.ledger.holdings(call.player.holder)
    response = pb.GetCratesResponse()
    for key, crate in call.config[CratesSettings].crates.items():
        keys = holdings[assets.item(id_of("key", key))]
        rank = find_rank(call.game, crate.rank)
        shown = response.crates.add(key=key, keys=keys, required_rank=rank.number)
        for reward in crate.rewards:
            shown.rewards.add(
                gives=reward.gives,
                amount=reward.amount,
                percent=float(crate.odds(reward)),
                names=reward.name.by_locale() if reward.name else None,
            )
    return response


async def open_crate(call: PlayerCall, request: pb.OpenCrateRequest) -> pb.OpenCrateResponse:
    holder = call.player.holder
    key = assets.item(id_of("key", request.crate))
    crate = entry_by_key(call.config[CratesSettings].crates, request.crate)
    if call.player.rank < (rank := find_rank(call.game, crate.rank)).number:
        raise Refused(Reason.REASON_RANK_TOO_LOW, what=crate, rank=rank)
    count = amounts.check_count(request.count) if request.HasField("count") else 1
    if count > MOST_AT_ONCE:
        raise Refused(Reason.REASON_TOO_MANY, "crate.too-many", most=MOST_AT_ONCE)
    # Checked apart: a crate may give its own key, which must not pay for its opening.
    await call.ledger.lock([holder])
    if (missing := count - (await call.ledger.holdings(holder))[key]) > 0:
        raise Shortfall({key: missing})

    drawn = [rewards.draw(crate.rewards, secrets.randbelow) for _ in range(count)]
    won: Counter[str] = Counter()
    for one in drawn:
        if one.gives:
            asset, amount = rewards.worth(call.game, one.gives, one.amount)
            won[asset] += amount
        await call.run_in_console(holder, one.console, f"crate:{request.crate}")
    moves = [Move(holder, key, -count), *(Move(holder, *gain) for gain in won.items())]
    # An opening that ran commands has a kind of its own, since it cannot be undone.
    kind = "crate-commands" if any(one.console for one in drawn) else "crate"
    await call.ledger.post(kind, moves)
    await call.play_moment("reward", what=_name_of(call, min(drawn, key=lambda one: one.weight)))
    named = Counter(one.name for one in drawn if one.name and not one.gives)
    others = [Phrase("quantity", count=times, item=name) for name, times in named.items()]
    news = Phrase("crate.opened", crate=crate, won=[*quantities(call.game, won), *others])
    gains = {assets.split(asset)[1]: assets.written(asset, n) for asset, n in won.items()}
    return pb.OpenCrateResponse(won=gains, reply=call.translator.reply(news))


def _name_of(call: PlayerCall, reward: CrateReward) -> Names:
    gives = reward.gives or ""
    return reward.name or (call.game.currencies.get(gives) or call.game.items[gives]).name
