"""One menu lists all of a player's gear, and another shows a single item of it."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Refused
from minecake.ledger.assets import Holdings
from minecake.runtime import enchanting
from minecake.runtime.money import price_line
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MAX_ROWS, MenuBuilder, vanilla
from minecake.v1.reply_pb2 import Reply
from minecake_economy.gear import ownership, rules
from minecake_economy.gear.looks import describe, look_of, lore_of, name_of
from minecake_economy.gear.rules import Equipment
from minecake_economy.gear.settings import GearSettings, SetsSettings


async def overview(call: PlayerCall) -> Reply:
    """Build a menu with the shop's types in two rows, then the player's pieces."""
    config = call.config
    settings = call.config[GearSettings]
    owned = await ownership.all_gear(call)
    price = price_line(settings.tiers[0].cost, await call.ledger.holdings(call.player.holder))
    menu = MenuBuilder(call.translator, Phrase("gear.menu.title"), call.line("gear"))
    pieces = [gear.id for gear in owned.values() if not gear.tier]
    places = [*enumerate(settings.types), *enumerate(pieces, start=2 * COLUMNS)]
    for index, key in (place for place in places if place[0] < MAX_ROWS * COLUMNS):
        if gear := owned.get(key):
            lore = [*lore_of(config, gear), Phrase("gear.menu.open")]
            look = look_of(config, gear)
            name = name_of(config, gear)
            menu.add(index, look, name, lore, left=call.line("gear", key))
        else:
            design = settings.types[key]
            lore = [price, Phrase("shop.menu.click")]
            name = Phrase("menu.greyed", name=design.name)
            menu.add(index, design.items[0], name, lore, left=call.line("gear", key, "buy"))
    return menu.reply()


async def details(call: PlayerCall, gear: Equipment) -> Reply:
    """Build a menu of one item's actions, its enchants, and the awakenings to choose from."""
    config = call.config
    line = call.line("gear", gear.id)
    design = gear.design_in(config)
    holdings = await call.ledger.holdings(call.player.holder)
    menu = MenuBuilder(call.translator, Phrase("gear.menu.one", name=design.name), line)
    lore = [*lore_of(config, gear), Phrase("gear.menu.back")]
    menu.add(0, look_of(config, gear), name_of(config, gear), lore, left=call.line("gear"))
    if tier := rules.next_tier(config, gear):
        obstacle = rules.tier_obstacle(tier, call.player.prestige, call.player.ascension)
        name = Phrase("gear.menu.upgrade", tier=tier.name)
        lore = [price_line(tier.cost, holdings)]
        menu.add(
            2,
            vanilla("smithing_table"),
            name,
            lore + _obstacle_lines(obstacle),
            left=f"{line} upgrade",
        )
    if not gear.tier and gear.is_bound:
        lore = [price_line(config[SetsSettings].unbinding, holdings)]
        menu.add(8, vanilla("shears"), Phrase("gear.menu.unbind"), lore, left=f"{line} unbind")
    elif gear.tier and rules.has_progress(gear) and not (gear.awakenings or gear.draw):
        lore = [price_line(config[GearSettings].tiers[0].cost, holdings), Phrase("gear.menu.loss")]
        menu.add(8, vanilla("tnt"), Phrase("gear.menu.reset"), lore, shift=f"{line} buy confirm")
    for index, (key, enchant) in enumerate(design.enchants.items(), start=COLUMNS):
        owned = gear.enchant(key)
        book = vanilla("enchanted_book")
        effects = [Phrase("enchant.menu.each", bonus=describe(enchant.power))]
        if owned.level:
            effects.append(Phrase("enchant.menu.now", bonus=describe(enchant.power, owned.level)))
        enchanting.add_slot(
            menu, index, book, enchant, owned, effects, holdings, f"{line} enchant {key}"
        )
    _add_awakenings(call, menu, gear, holdings)
    return menu.reply()


def _add_awakenings(call: PlayerCall, menu: MenuBuilder, gear: Equipment, held: Holdings) -> None:
    config = call.config
    line = call.line("gear", gear.id, "awaken")
    terms = []
    candidates = rules.candidates(config, gear)
    if (step := rules.next_step(config, gear)) and not (gear.tier and candidates):
        obstacle = rules.awakening_obstacle(config, gear, step, call.player.ascension)
        terms = [price_line(step.cost, held), *_obstacle_lines(obstacle)]
        if gear.tier:
            menu.add(4, vanilla("nether_star"), Phrase("gear.menu.draw"), terms, left=line)
    for index, key in enumerate(candidates, start=2 * COLUMNS + 3):
        awakening = gear.design_in(config).awakenings[key]
        name = Phrase("gear.awakening", name=awakening.name, power=describe(awakening.power))
        lore = [*terms, Phrase("gear.menu.final")]
        menu.add(index, vanilla("end_crystal"), name, lore, left=f"{line} {key}")


def _obstacle_lines(obstacle: Refused | None) -> list[Phrase]:
    return [Phrase("refusal.line", text=obstacle.phrase)] if obstacle else []
