"""These menus show a player's own mine, its composition, and the mines that they may visit."""

from decimal import Decimal

from minecake.base.phrases import Phrase
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.model import World
from minecake.runtime.money import price_line
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MenuBuilder, vanilla
from minecake.v1.reply_pb2 import Reply
from minecake_world.mines import calls, rules, store
from minecake_world.mines.rules import MASS, Mine, Shares
from minecake_world.mines.settings import MinesSettings

_GLASS = dict(
    zip(rules.PARTS, ("gray", "white", "light_blue", "purple", "orange", "pink"), strict=True)
)
_TAX_STEP = 5
_STEPS_IN_A_RATE = 10


async def own(call: PlayerCall) -> Reply:
    holder = call.player.holder
    settings = call.config[MinesSettings]
    holdings = await call.ledger.holdings(holder)
    mine = await store.of_owners(call.tx, [holder])
    menu = MenuBuilder(call.translator, Phrase("mine.name"), call.line("mine"))

    def add(index: int, icon: str, key: str, *lore: Phrase, left: str, right: str = "") -> None:
        on_left = call.line("mine", left) if left else ""
        on_right = call.line("mine", right) if right else ""
        name = Phrase(f"mine.menu.{key}")
        menu.add(index, vanilla(icon), name, lore, left=on_left, right=on_right)

    add(8, "compass", "others", left="list")
    if not (one := mine.get(holder)):
        add(0, "iron_pickaxe", "buy", price_line(settings.cost, holdings), left="buy")
        return menu.reply()
    add(0, "iron_pickaxe", "go", *_about(call, one), left="go")
    add(1, "light_blue_stained_glass", "compose", left="compose")
    if cost := rules.next_level_cost(call.config, one):
        add(2, "anvil", "upgrade", price_line(cost, holdings), left="upgrade")
    state = Phrase("menu.on" if one.is_open else "menu.off")
    add(3, "oak_door", "open", state, left="open off" if one.is_open else "open on")
    tax = calls.tax_of(call, one)
    more = min(tax + _TAX_STEP, settings.max_tax)
    less = max(tax - _TAX_STEP, Decimal(0))
    hint = Phrase("mine.menu.tax-hint", tax=tax, step=_TAX_STEP)
    add(4, "gold_nugget", "tax", hint, left=f"tax {more:f}", right=f"tax {less:f}")
    for index, member in enumerate(await call.players.by_holders(one.members), start=COLUMNS):
        remove = call.line("mine", "remove", str(member.uuid))
        lore = [Phrase("mine.menu.remove")]
        menu.add(index, vanilla("player_head"), member.name, lore, right=remove)
    return menu.reply()


async def others(call: PlayerCall) -> Reply:
    mines = await store.open_to(call.tx, call.player.holder)
    owners = {p.holder: p for p in await call.players.by_holders([m.owner for m in mines])}
    menu = MenuBuilder(call.translator, Phrase("mine.menu.others"), call.line("mine", "list"))
    for index, mine in enumerate(mines):
        visit = call.line("mine", "visit", str(owners[mine.owner].uuid))
        menu.add(index, vanilla("player_head"), mine.owner_name, _about(call, mine), left=visit)
    if not mines:
        menu.add(COLUMNS // 2, vanilla("cobweb"), Phrase("mine.menu.empty"))
    return menu.reply()


async def composition(call: PlayerCall) -> Reply:
    """Build a menu with a glass block for each part, and the worlds to choose from under them."""
    mine = await calls.find(call)
    worlds = calls.worlds_open(call)
    menu = MenuBuilder(call.translator, Phrase("mine.menu.compose"), call.line("mine", "compose"))
    for index, world in enumerate(worlds, start=COLUMNS):
        choose = call.line("mine", "compose", world.key)
        lore = [Phrase("mine.menu.world")]
        menu.add(index, world.entry.icon, world, lore, left=choose)
        if world.key == mine.world:
            _add_parts(call, menu, mine, world)
    return menu.reply()


def _add_parts(call: PlayerCall, menu: MenuBuilder, mine: Mine, world: World) -> None:
    shares = rules.shares_of(call.config, mine, world)
    natural = rules.natural(world)
    share = Phrase("mine.menu.share", share=shares[MASS], natural=natural[MASS])
    menu.add(0, vanilla(f"{_GLASS[MASS]}_stained_glass"), Phrase("mine.menu.mass"), [share])
    for index, rarity in enumerate(RARITIES, start=1):
        step = natural[rarity] / _STEPS_IN_A_RATE
        more, less = (
            _share_command(call, world, shares, rarity, change) for change in (step, -step)
        )
        lore = [
            Phrase("mine.menu.share", share=shares[rarity], natural=natural[rarity]),
            Phrase("mine.menu.change", step=step),
        ]
        glass = f"{_GLASS[rarity]}_stained_glass"
        item = call.game.items[f"{world.key}:{rarity}"]
        menu.add(index, vanilla(glass), item, lore, left=more, right=less)
    value, most = (
        round(thousandths / 1000, 6)
        for thousandths in (
            rules.mean_value(call.config, world, shares),
            rules.max_mean_value(call.config, mine.level, world),
        )
    )
    menu.add(8, vanilla("sunflower"), Phrase("mine.menu.value", value=value, most=most))


def _share_command(
    call: PlayerCall, world: World, shares: Shares, rarity: str, change: Decimal
) -> str:
    """Return the command that changes one rarity's share, or "" if it cannot change.

    The mass makes up the difference. Where there is too little of it, the Common does.
    """
    change = max(change, -shares[rarity])
    other = MASS if change <= shares[MASS] or rarity == "common" else "common"
    if not (change := min(change, shares[other])):
        return ""
    new = {**shares, rarity: shares[rarity] + change, other: shares[other] - change}
    return call.line(
        "mine", "compose", world.key, *(f"{k}={calls.exact(n)}" for k, n in new.items())
    )


def _about(call: PlayerCall, mine: Mine) -> list[Phrase]:
    world = call.game.worlds.get(mine.world, mine.world)
    side = mine.side(call.config)
    return [Phrase("mine.menu.about", world=world, side=side, tax=calls.tax_of(call, mine))]
