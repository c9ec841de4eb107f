"""What a player of the top rank gathers by mining non-stop, as their enchants raise their gains.

They start with nothing in the best-paying world, and buy each level as soon as they can: for each
currency the cheapest first. They use no boost and never go deep enough for Void Harvest.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from minecake.base.amounts import MILLI
from minecake.base.columns import Floats
from minecake.catalogue.build import catalogue
from minecake.catalogue.settings import ResourcesSettings, ToolsSettings
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.modifiers.perks import Perk, in_force
from minecake.modifiers.rules import DOUBLE, DYNAMITE, SALE, XP, totals
from minecake_admin.forecast import rules
from minecake_economy.crates.settings import KEYS
from minecake_progression.enchants.settings import EnchantsSettings
from minecake_progression.fragments.settings import FRAGMENTS

BLOCKS = "blocks"
_HOURS = np.geomspace(0.01, 1e6, 4000)


@dataclass(frozen=True)
class LateIncome:
    gathered: Mapping[str, Floats]
    """In all, by each of _HOURS, with the keys of `an_hour`."""
    enchanted_hours: Mapping[str, float]
    """When each enchant reached its top level."""

    def hours_until(self, what: str, amount: float) -> float:
        if what not in self.gathered or amount > self.gathered[what][-1]:
            return float("inf")
        return float(np.interp(amount, self.gathered[what], _HOURS)) if amount else 0


def an_hour(config: Config, perks: Iterable[Perk]) -> dict[str, float]:
    """Blocks, XP and currencies. For keys and fragments, the blocks times their multiplier."""
    game, times = catalogue(config), totals(in_force(config, list(perks), ()))
    rank, resources = game.ranks[-1], config[ResourcesSettings]
    world = max(game.active_worlds, key=lambda world: rules.cookies_a_block(game, world, rank))
    side = config[EnchantsSettings].dynamite_side
    beyond_zone = side**3 - min(side, rank.tier.width) * min(side, rank.tier.height)
    a_swing = rules.zone(rank) + beyond_zone * float(times[DYNAMITE])
    blocks = a_swing * config[ToolsSettings].swings.per_second * 3600
    shares = {rarity: float(rate) / 100 for rarity, rate in world.rates.effective().items()}
    xp = sum(share * resources.rarities[rarity].xp for rarity, share in shares.items())
    xp += (1 - sum(shares.values())) * resources.mass_xp
    doubles = (1 + min(rules.double(rank) * float(times[DOUBLE]), 1)) / (1 + rules.double(rank))
    each = {BLOCKS: 1.0, XP: xp * float(times[XP])}
    each["cookies"] = rules.cookies_a_block(game, world, rank) * doubles * float(times[SALE])
    for found in filter(lambda treasure: treasure.is_currency, treasures(config)):
        each[found.id] = each.get(found.id, 0) + found.chance * float(times[found.stat])
    each |= {stat: float(times[stat]) for stat in (KEYS, FRAGMENTS)}
    return {what: amount * blocks for what, amount in each.items()}


def hoard(config: Config) -> LateIncome:
    settings, pickaxe = config[EnchantsSettings], config[ToolsSettings].levels
    wanted = dict(settings.enchants) if is_on(config, "enchants") else {}
    finished, levels = dict.fromkeys(wanted, float("inf")), Counter[str]()
    rates = an_hour(config, ())
    earned, spent = dict.fromkeys(rates, 0.0), dict.fromkeys(catalogue(config).currencies, 0.0)
    history = []
    for hours, step in zip(_HOURS.tolist(), np.diff(_HOURS, prepend=0).tolist(), strict=True):
        earned = {what: amount + rates[what] * step for what, amount in earned.items()}
        history.append(list(earned.values()))
        room = settings.levels_per_pickaxe_level * pickaxe.level(int(earned[XP])) if wanted else 0
        before = levels.total()
        while levels.total() < room:
            prices = {key: one.price(levels[key], 1) / MILLI for key, one in wanted.items()}
            left = {currency: earned.get(currency, 0) - paid for currency, paid in spent.items()}
            within = [key for key in wanted if prices[key] <= left[wanted[key].cost.currency]]
            if not within:
                break
            key = min(within, key=prices.__getitem__)
            spent[wanted[key].cost.currency] += prices[key]
            levels[key] += 1
            if levels[key] == wanted[key].max:
                finished[key] = hours
                del wanted[key]
        if levels.total() > before:
            rates = an_hour(config, (Perk("enchant", *level) for level in levels.items()))
    return LateIncome(dict(zip(earned, np.array(history).T, strict=True)), finished)
