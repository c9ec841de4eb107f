"""What perks add to an hour at the top rank, and how long each catalogue takes to finish."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from minecake.base.amounts import MILLI
from minecake.catalogue.goods import id_of
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.modifiers.perks import Perk
from minecake_admin.forecast.odds import Need, wait_for
from minecake_economy.crates.settings import KEYS, CratesSettings
from minecake_economy.seasons.settings import SeasonsSettings
from minecake_economy.shop.settings import ShopSettings
from minecake_progression.enchants.settings import BOOK, EnchantsSettings
from minecake_progression.fragments.settings import FRAGMENTS, FragmentsSettings
from minecake_progression.pets.settings import PetsSettings
from minecake_progression.skins.settings import SkinsSettings
from minecake_tools.balance.late_income import BLOCKS, LateIncome, an_hour, hoard

NEVER = float("inf")
_KEYS_FROM_KEYS = 20
"""How many times a crate's keys are followed into further crates."""


@dataclass(frozen=True)
class Income:
    """In an hour."""

    bare: float
    enchanted: float
    best: float
    """With every fragment too, and the best pet and skin for it."""


@dataclass(frozen=True)
class Finish:
    hours: float
    held_back_by: str


def incomes(config: Config) -> dict[str, Income]:
    fragments, pets = config[FragmentsSettings], config[PetsSettings]
    enchants = config[EnchantsSettings].enchants
    maxed = [Perk("enchant", key, enchant.max) for key, enchant in enchants.items()]
    held = [*maxed, *(Perk("fragment", key, fragments.max_level) for key in fragments.kinds)]
    outfits = [
        an_hour(config, [*held, Perk("pet", pet, pets.max_level), Perk("skin", skin, 1)])
        for pet in (*pets.pets, "")
        for skin in (*config[SkinsSettings].skins, "")
    ]
    bare, enchanted = an_hour(config, ()), an_hour(config, maxed)
    return {
        what: Income(bare[what], enchanted[what], max(outfit[what] for outfit in outfits))
        for what in bare
        if what not in (KEYS, FRAGMENTS)
    }


def finishes(config: Config) -> dict[str, Finish]:
    """By system, for those that are on. Each takes as long as its slowest part, on average."""
    gathered = hoard(config)
    parts: dict[str, Iterator[tuple[float, str]]] = {
        "enchants": _enchants(config, gathered),
        "fragments": _fragments(config, gathered),
        "pets": _pets(config, gathered),
        "skins": _skins(config, gathered),
    }
    return {
        system: Finish(*max(each, default=(0, "")))
        for system, each in parts.items()
        if is_on(config, system)
    }


def _enchants(config: Config, gathered: LateIncome) -> Iterator[tuple[float, str]]:
    settings = config[EnchantsSettings]
    for key, hours in gathered.enchanted_hours.items():
        yield hours, settings.enchants[key].name.fr
    if offer := config[ShopSettings].offers.get(BOOK):
        same = [one for one in settings.enchants.values() if one.cost.currency == offer.currency]
        price = settings.book.max * offer.price + sum(one.price(0, one.max) for one in same)
        yield gathered.hours_until(offer.currency, price / MILLI), settings.book.name.fr


def _fragments(config: Config, gathered: LateIncome) -> Iterator[tuple[float, str]]:
    settings = config[FragmentsSettings]
    need = Need(settings.merge_count ** (settings.max_level - 1), float(settings.mined) / 100)
    blocks = _blocks_for([need] * len(settings.kinds))
    yield gathered.hours_until(FRAGMENTS, blocks), f"{need.drops} of each kind"


def _pets(config: Config, gathered: LateIncome) -> Iterator[tuple[float, str]]:
    settings = config[PetsSettings]
    yield _from_crates(config, gathered, (id_of("pet", key) for key in settings.pets)), "keys"
    blocks = len(settings.pets) * settings.blocks_for(settings.max_level)
    yield gathered.hours_until(BLOCKS, blocks), "their levels"


def _skins(config: Config, gathered: LateIncome) -> Iterator[tuple[float, str]]:
    skins = config[SkinsSettings].skins
    scrolls = (id_of("scroll", key) for key, skin in skins.items() if not skin.milestone)
    yield _from_crates(config, gathered, scrolls), "scrolls"
    for skin in skins.values():
        for counter, needed in skin.milestone.items():
            yield gathered.hours_until(counter, needed), skin.name.fr


def _from_crates(config: Config, gathered: LateIncome, items: Iterable[str]) -> float:
    """Hours until mined keys have given each of these that no shop sells. No votes."""
    chances: Counter[str] = Counter()
    keys = {found.id: found.chance for found in treasures(config)}
    for _ in range(_KEYS_FROM_KEYS):
        won: dict[str, float] = {}
        for key, crate in config[CratesSettings].crates.items():
            for reward in crate.rewards:
                chance = keys.get(id_of("key", key), 0) * float(crate.odds(reward)) / 100
                won[reward.gives] = won.get(reward.gives, 0) + chance * reward.amount
        chances.update(keys := won)
    seasonal = (season.shop for season in config[SeasonsSettings].seasons.values())
    sold = set(config[ShopSettings].offers).union(*seasonal)
    needs = [Need(1, chances[item]) for item in items if item not in sold]
    return gathered.hours_until(KEYS, _blocks_for(needs))


def _blocks_for(needs: list[Need]) -> float:
    if not needs:
        return 0
    return wait_for(needs).mean if all(need.chance for need in needs) else NEVER
