"""Warnings tell the owner of flaws in the balance before players find them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from minecake.base import amounts
from minecake.catalogue.model import Catalogue
from minecake.text.numbers import format_number
from minecake_admin.forecast.climb import Step
from minecake_admin.forecast.pace import Pace
from minecake_admin.forecast.rewards import Rewarded
from minecake_tools.balance import wording
from minecake_tools.balance.loops import Loop

LONG_WAIT_SHARE_LIMIT = 0.01
"""A warning is given once this share of the waits for feedback pass two minutes."""
WALL_HOURS = 2
"""A rank is a wall only if it takes at least this many hours."""
WALL_TIMES = 5
"""A wall also takes at least this many times as long as all the ranks before it."""
_ROUNDING = 1e-12


@dataclass(frozen=True)
class BalanceWarning:
    kind: Literal[
        "unreachable-rank", "wall", "long-wait", "losing-craft", "self-financing", "lavish-rewards"
    ]
    message: str


def walls(game: Catalogue, steps: Sequence[Step]) -> Iterator[BalanceWarning]:
    for rank, step in zip(game.ranks[1:], steps, strict=False):
        before = step.total_hours - step.hours
        if step.hours >= max(WALL_HOURS, WALL_TIMES * before):
            yield BalanceWarning(
                "wall",
                f"{rank.name.fr} is a wall: {wording.hours(step.hours)}, mostly for "
                f"{wording.name(game, step.held_back_by)}, after {wording.hours(before)} "
                "for all the ranks before it.",
            )


def long_waits(
    game: Catalogue, paces: Mapping[str, Mapping[str, Pace]]
) -> Iterator[BalanceWarning]:
    """Yield one warning for each world where feedback is too rare, with its worst rank."""
    names = {rank.key: rank.name.fr for rank in game.ranks}
    for key, by_rank in paces.items():
        slow = {
            rank: p for rank, p in by_rank.items() if p.long_wait_share >= LONG_WAIT_SHARE_LIMIT
        }
        if not slow:
            continue
        world = game.worlds[key].entry.name.fr
        worst = max(slow, key=lambda rank: slow[rank].rhythm_seconds)
        if math.isinf(slow[worst].rhythm_seconds):
            yield BalanceWarning(
                "long-wait", f"In {world}, no block ever gives feedback of level 1."
            )
            continue
        share = 100 * slow[worst].long_wait_share
        yield BalanceWarning(
            "long-wait",
            f"In {world}, waits for feedback pass two minutes at "
            f"{', '.join(names[rank] for rank in slow)}: {share:.0f} % of them "
            f"at {names[worst]}, where the mean is {wording.seconds(slow[worst].rhythm_seconds)}.",
        )


def losing_crafts(game: Catalogue) -> Iterator[BalanceWarning]:
    for item in game.items.values():
        parts = sum(game.items[part].price * count for part, count in item.recipe.items())
        if item.price < parts and (not item.world or game.worlds[item.world].entry.active):
            price, worth = (format_number(amounts.exact(n), "en") for n in (item.price, parts))
            yield BalanceWarning(
                "losing-craft",
                f"{item.name.fr} ({item.id}) sells for {price}, and its ingredients for {worth}.",
            )


def lavish_rewards(
    game: Catalogue,
    rewards: Mapping[str, Mapping[str, Rewarded]],
    worlds: Mapping[str, Mapping[str, Pace]],
) -> Iterator[BalanceWarning]:
    for rank in game.ranks:
        open_to_all = (one for one in rewards[rank.key].values() if not one.is_for_winners)
        a_day = sum(one.a_day.get("cookies", 0) for one in open_to_all)
        paces = (by_rank[rank.key] for by_rank in worlds.values() if rank.key in by_rank)
        an_hour = max((pace.cookies_per_hour for pace in paces), default=0)
        if a_day > an_hour > 0:
            yield BalanceWarning(
                "lavish-rewards",
                f"A day's rewards give a {rank.name.fr} {wording.number(a_day)} Cookies, and an"
                f" hour of mining only {wording.number(an_hour)}.",
            )


def self_financing(loop: Loop) -> BalanceWarning:
    taken, given = loop.taken, loop.given
    returned = {what: float(given[what] / amount) for what, amount in taken.items() if amount}
    most = max(returned, key=returned.__getitem__, default="")
    if most and returned[most] > 1 + _ROUNDING:
        more = wording.number(100 * (returned[most] - 1))
        outcome = f"{more} % more {most} than it takes"
    else:
        outcome = f"all that it takes, and {', '.join(w for w in given if not taken.get(w))} on top"
    actions = "; ".join(step.action for step, _ in loop.steps)
    return BalanceWarning(
        "self-financing",
        f"A loop pays for itself, for {loop.miner}: {actions}. It gives back {outcome}.",
    )
