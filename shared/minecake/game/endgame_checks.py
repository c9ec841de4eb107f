"""What must hold between the endgame's files. All of it is checked as if every system were on."""

from collections.abc import Iterator

from minecake.config.model import Config
from minecake.config.problems import KeyPath, Problem
from minecake.game import endgame
from minecake.game.catalogue import catalogue
from minecake.game.checks import unknown
from minecake.game.goods import BOOK, id_of
from minecake.game.seasons import SeasonsSettings
from minecake.game.settings import CurrenciesSettings, ToolsSettings
from minecake.game.together import AirdropsSettings, GangsSettings, KothSettings
from minecake.game.together_checks import currencies_taken
from minecake.modifiers import rules

_BOOSTS, _ENCHANTS, _FRAGMENTS, _PETS, _SKINS, _CRATES, _SHOP = (f.file for f in endgame.FILES)
_FILE_OF = {
    "vial": _BOOSTS,
    "fragment": _FRAGMENTS,
    "key": _CRATES,
    "scroll": _SKINS,
    "pet": _PETS,
    "book": _ENCHANTS,
}


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    game = catalogue(config)
    ranks = [rank.key for rank in game.ranks]
    gains = [*rules.GAINS, *(key for key, currency in game.currencies.items() if currency.mined)]
    for key in game.currencies.keys() & {*rules.GAINS, *rules.CHANCES, rules.SALE} - {"cookies"}:
        yield Problem(CurrenciesSettings.file, ("currencies", key), "is the name of another gain")
    for file, path, gain in _gains_named(config):
        yield from unknown(
            file, path, gain, "gain", gains + list(rules.CHANCES) * (file == _ENCHANTS)
        )
    for key, vial in config[endgame.BoostsSettings].types.items():
        for tier, rank in vial.ranks.items():
            yield from unknown(_BOOSTS, ("types", key, "ranks", str(tier)), rank, "rank", ranks)
    for key, enchant in config[endgame.EnchantsSettings].enchants.items():
        at = "enchants", key, "cost", "currency"
        yield from unknown(_ENCHANTS, at, enchant.cost.currency, "currency", game.currencies)
    for key, crate in config[endgame.CratesSettings].crates.items():
        yield from unknown(_CRATES, ("crates", key, "rank"), crate.rank, "rank", ranks)
        for index, reward in enumerate(crate.rewards):
            path = "crates", key, "rewards", index, "gives"
            known = [*game.currencies, *game.items]
            yield from unknown(_CRATES, path, reward.gives, "currency or item", known)
    for item, offer in config[endgame.ShopSettings].offers.items():
        yield from unknown(_SHOP, ("offers", item), item, "item", game.items)
        at_price = "offers", item, "currency"
        yield from unknown(_SHOP, at_price, offer.currency, "currency", game.currencies)


def everything_can_be_obtained(config: Config) -> Iterator[Problem]:
    game, within_reach = catalogue(config), _within_reach(config)
    for key in game.currencies.keys() - within_reach:
        cause = "can never be obtained: give it a `mined` chance, or put it in a crate"
        yield Problem(CurrenciesSettings.file, ("currencies", key), cause)
    for item in game.items.values():
        if item.good and item.id not in within_reach:
            cause = f"'{item.id}' can never be obtained: it is not mined, sold or in a crate"
            yield Problem(_FILE_OF[item.good.kind], (), cause)
    for key, skin in config[endgame.SkinsSettings].skins.items():
        if "tokens" in skin.milestone and not getattr(game.currencies.get("tokens"), "mined", 0):
            yield Problem(
                _SKINS, ("skins", key, "milestone"), "is never reached: no Token is mined"
            )
    enchants = config[endgame.EnchantsSettings]
    room = enchants.levels_per_pickaxe_level * config[ToolsSettings].levels.max
    if (levels := sum(enchant.max for enchant in enchants.enchants.values())) > room:
        cause = f"the enchants have {levels} levels in all, and the best pickaxe holds {room}"
        yield Problem(_ENCHANTS, ("levels-per-pickaxe-level",), cause)


def every_currency_can_be_spent(config: Config) -> Iterator[Problem]:
    enchants = config[endgame.EnchantsSettings].enchants.values()
    taken = {
        "cookies",
        *(currency for _, _, currency in currencies_taken(config)),
        *(enchant.cost.currency for enchant in enchants),
        *(offer.currency for offer in config[endgame.ShopSettings].offers.values()),
    }
    for key in catalogue(config).currencies.keys() - taken:
        cause = "can never be spent: nothing costs it"
        yield Problem(CurrenciesSettings.file, ("currencies", key), cause)


def _gains_named(config: Config) -> Iterator[tuple[str, KeyPath, str | None]]:
    yield from ((_BOOSTS, ("types", key), key) for key in config[endgame.BoostsSettings].types)
    yield from ((_FRAGMENTS, ("kinds", k), k) for k in config[endgame.FragmentsSettings].kinds)
    for key, enchant in config[endgame.EnchantsSettings].enchants.items():
        yield _ENCHANTS, ("enchants", key, "gain"), enchant.gain
    for key, pet in config[endgame.PetsSettings].pets.items():
        yield _PETS, ("pets", key, "gain"), pet.gain
    for key, skin in config[endgame.SkinsSettings].skins.items():
        yield _SKINS, ("skins", key, "gain"), skin.gain
    for index, gain in enumerate(config[GangsSettings].gains):
        yield GangsSettings.file, ("gains", index), gain


def _within_reach(config: Config) -> set[str]:
    """Currencies and items, from mining, then from all that those buy, open or merge into."""
    game, crates = catalogue(config), config[endgame.CratesSettings].crates
    fragments = config[endgame.FragmentsSettings]
    leads_to = [(o.currency, item) for item, o in config[endgame.ShopSettings].offers.items()]
    leads_to += [(id_of("key", k), r.gives) for k, crate in crates.items() for r in crate.rewards]
    leads_to += [
        (id_of("fragment", kind, level), id_of("fragment", kind, level + 1))
        for kind in fragments.kinds
        for level in range(1, fragments.max_level)
    ]
    seasons = config[SeasonsSettings].seasons.values()
    leads_to += [(season.currency, item) for season in seasons for item in season.shop]
    reached = {"cookies", *(key for key, currency in game.currencies.items() if currency.mined)}
    reached |= {id_of("key", key) for key, crate in crates.items() if crate.mined}
    reached |= {id_of("fragment", kind, 1) for kind in fragments.kinds if fragments.mined}
    reached |= {reward.gives for reward in config[AirdropsSettings].rewards}
    reached |= {*config[KothSettings].player_rewards, *config[KothSettings].bank_rewards}
    if not config[endgame.EnchantsSettings].book.max:
        reached.add(BOOK)  # nobody needs one
    while new := {end for start, end in leads_to if start in reached} - reached:
        reached |= new
    return reached
