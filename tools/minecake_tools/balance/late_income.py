"""This forecast follows a top-rank player who mines non-stop, as upgrades raise their income.

They start with nothing in the best-paying world, and buy each level as soon as they can: for each
currency the cheapest first. They use no boost and never reach the lowest layers.
"""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from minecake.base.amounts import MILLI
from minecake.catalogue.build import catalogue
from minecake.catalogue.circulation import Sources
from minecake.catalogue.settings import ResourcesSettings, ToolsSettings
from minecake.catalogue.treasures import TreasureKind, treasures
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.modifiers.perks import Perk, in_force
from minecake.modifiers.rules import DOUBLE, SALE, XP, Modifier, totals
from minecake.runtime.forecasts import BLOCKS, ExtraBlocks, Lottery, Upgrades
from minecake_admin.forecast import rules
from minecake_admin.forecast.odds import Need, wait_for

NEVER = float("inf")
_HOURS = np.geomspace(0.01, 1e6, 4000)


def hourly_income(
    config: Config, perks: Iterable[Perk], boosts: Iterable[Modifier] = ()
) -> dict[str, float]:
    """Return an hour's blocks, XP and currencies.

    Under a treasure's stat, the result has the blocks times that stat's multiplier.
    """
    game = catalogue(config)
    times = totals(in_force(config, list(perks), boosts))
    rank = game.ranks[-1]
    world = max(game.active_worlds, key=lambda world: rules.cookies_a_block(game, world, rank))
    extra_blocks = sum(
        extra.count(config, rank.tier.width, rank.tier.height) * float(times[extra.stat])
        for extra in config.registry.all(ExtraBlocks)
    )
    blocks = (rules.zone(rank) + extra_blocks) * config[ToolsSettings].swings.per_second * 3600

    resources = config[ResourcesSettings]
    shares = {rarity: float(rate) / 100 for rarity, rate in world.rates.effective().items()}
    xp = sum(share * resources.rarities[rarity].xp for rarity, share in shares.items())
    xp += (1 - sum(shares.values())) * resources.mass_xp
    doubles = (1 + min(rules.double(rank) * float(times[DOUBLE]), 1)) / (1 + rules.double(rank))
    each = {BLOCKS: 1.0, XP: xp * float(times[XP])}
    each["cookies"] = rules.cookies_a_block(game, world, rank) * doubles * float(times[SALE])
    for found in filter(lambda treasure: treasure.is_currency, treasures(config)):
        each[found.id] = each.get(found.id, 0) + found.chance * float(times[found.stat])
    each |= {kind.stat: float(times[kind.stat]) for kind in config.registry.all(TreasureKind)}
    return {what: amount * blocks for what, amount in each.items()}


class LateIncome:
    """This is the `Forecast` that features' goals are measured with."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._offers = [one for one in config.registry.all(Upgrades) if is_on(config, one.system)]
        self._wanted = {offer.kind: dict(offer.offered(config)) for offer in self._offers}
        self._levels = {offer.kind: Counter[str]() for offer in self._offers}
        self._spent = dict.fromkeys(catalogue(config).currencies, 0.0)
        self._upgraded_hours: dict[tuple[str, str], float] = {}

        rates = hourly_income(config, ())
        earned = dict.fromkeys(rates, 0.0)
        history = []
        for hours, step in zip(_HOURS.tolist(), np.diff(_HOURS, prepend=0).tolist(), strict=True):
            earned = {what: amount + rates[what] * step for what, amount in earned.items()}
            history.append(list(earned.values()))
            if sum(self._buy(offer, earned, hours) for offer in self._offers):
                rates = hourly_income(config, self._perks())
        self._gathered = dict(zip(earned, np.array(history).T, strict=True))

    def hours_until(self, what: str, amount: float) -> float:
        if what not in self._gathered or amount > self._gathered[what][-1]:
            return NEVER
        return float(np.interp(amount, self._gathered[what], _HOURS)) if amount else 0

    def hours_to_upgrade(self, kind: str, key: str) -> float:
        return self._upgraded_hours.get((kind, key), NEVER)

    def hours_to_find(self, stat: str, needs: Iterable[tuple[int, float]]) -> float:
        wanted = [Need(count, chance) for count, chance in needs]
        if not wanted:
            return 0
        if not all(need.chance for need in wanted):
            return NEVER
        return self.hours_until(stat, wait_for(wanted).mean)

    def hours_to_win(self, items: Iterable[str]) -> float:
        config = self._config
        sources = [one for own in config.registry.all(Sources) for one in own.listed(config)]
        sold = {source.gives for source in sources if source.is_on_sale}
        in_play = {source.gives for source in sources if not source.is_a_gift}
        only_given = {source.gives for source in sources} - in_play
        unsold = [item for item in items if item not in sold | only_given]
        hours = []
        for lottery in config.registry.all(Lottery):
            chances = lottery.chances(config)
            needs = [(1, chances.get(item, 0)) for item in unsold]
            hours.append(self.hours_to_find(lottery.stat, needs))
        return min(hours, default=NEVER)

    def _buy(self, offer: Upgrades, earned: dict[str, float], hours: float) -> int:
        """Buy all that the earnings and the pickaxe allow, and return how many levels that was."""
        wanted = self._wanted[offer.kind]
        if not wanted:
            return 0
        levels = self._levels[offer.kind]
        before = levels.total()
        pickaxe_level = self._config[ToolsSettings].levels.level(int(earned[XP]))
        while levels.total() < offer.most_levels(self._config, pickaxe_level):
            prices = {key: one.price(levels[key], 1) / MILLI for key, one in wanted.items()}
            left = {key: earned.get(key, 0) - paid for key, paid in self._spent.items()}
            affordable = [key for key in wanted if prices[key] <= left[wanted[key].cost.currency]]
            if not affordable:
                break
            key = min(affordable, key=prices.__getitem__)
            self._spent[wanted[key].cost.currency] += prices[key]
            levels[key] += 1
            if levels[key] == wanted[key].max:
                self._upgraded_hours[offer.kind, key] = hours
                del wanted[key]
        return levels.total() - before

    def _perks(self) -> list[Perk]:
        return [
            Perk(kind, key, level)
            for kind, levels in self._levels.items()
            for key, level in levels.items()
        ]
