"""Players buy, enter and manage private mines through these calls of MineService."""

from dataclasses import replace
from decimal import Decimal

from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.base.values import Names
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.lookup import entry_by_key
from minecake.catalogue.model import World
from minecake.modifiers.rules import player_scope
from minecake.runtime.money import charge
from minecake.runtime.unit_of_work import PlayerCall
from minecake.terrain.spaces import active_world, space_of
from minecake.v1 import mine_pb2 as pb
from minecake_world.mines import rules, store, visits
from minecake_world.mines.progress import MINE
from minecake_world.mines.rules import Mine
from minecake_world.mines.settings import MinesSettings
from minecake_world.travel import arrivals, moves, places

_FINEST = Decimal("1e-15")


async def get_mine(call: PlayerCall, request: pb.GetMineRequest) -> pb.GetMineResponse:
    return pb.GetMineResponse(mine=await _message(call, await find(call, request.owner)))


async def list_mines(call: PlayerCall, request: pb.ListMinesRequest) -> pb.ListMinesResponse:
    mines = await store.open_to(call.tx, call.player.holder)
    return pb.ListMinesResponse(mines=[await _message(call, mine) for mine in mines])


async def create(call: PlayerCall, request: pb.CreateMineRequest) -> pb.CreateMineResponse:
    holder = call.player.holder
    if await store.of_owners(call.tx, [holder]):
        raise Refused(Reason.REASON_ALREADY, "mine.already")
    price = await charge(call, holder, "mine", call.config[MinesSettings].cost)
    await MINE.remember(call, holder)
    await store.add(call.tx, holder, worlds_open(call)[0].key)
    await call.play_moment("reward", what=call.names("mine.name"))
    news = Phrase("mine.created", price=price, command=call.hint("mine", "go"))
    mine = await _message(call, await find(call))
    return pb.CreateMineResponse(mine=mine, reply=call.translator.reply(news))


async def enter(call: PlayerCall, request: pb.EnterMineRequest) -> pb.EnterMineResponse:
    mine = await find(call, request.owner)
    space = space_of(call.config, await visits.terrain_for(call, mine, call.player))
    await places.save_last(call, call.player.holder)
    arrival = await arrivals.by_portal(call, space)
    actions = await moves.to_world(call, call.player, space.epoch, arrival)
    is_taxed = mine.tax and mine.owner != call.player.holder
    key = "mine.entered-taxed" if is_taxed else "mine.entered"
    tax = tax_of(call, mine)
    reply = call.translator.reply(Phrase(key, name=mine.owner_name, tax=tax), actions=actions)
    return pb.EnterMineResponse(space=space.message(), reply=reply)


async def upgrade(call: PlayerCall, request: pb.UpgradeMineRequest) -> pb.UpgradeMineResponse:
    mine = await find(call)
    if not (cost := rules.next_level_cost(call.config, mine)):
        raise Refused(Reason.REASON_TOO_MANY, "mine.at-max")
    await charge(call, mine.owner, "mine", cost, f"level {mine.level + 1}")
    await MINE.remember(call, mine.owner)
    mine = replace(mine, level=mine.level + 1)
    await call.play_moment("purchase", mine.level, what=call.names("mine.name"))
    news = Phrase("mine.upgraded", level=mine.level, side=mine.side(call.config), price=cost)
    return pb.UpgradeMineResponse(mine=await _save(call, mine), reply=call.translator.reply(news))


async def compose(call: PlayerCall, request: pb.ComposeMineRequest) -> pb.ComposeMineResponse:
    mine = await find(call)
    world = active_world(call.config, request.world)
    if not world.is_open_to(call.player.rank):
        needed = call.game.rank(world.required_rank)
        raise Refused(Reason.REASON_RANK_TOO_LOW, what=world, rank=needed)
    shares = dict.fromkeys(rules.PARTS, Decimal(0))
    for part, typed in request.shares.items():
        entry_by_key(shares, part)
        shares[part] = _percent(typed, Decimal(100))
    if request.shares and (
        refusal := rules.composition_refusal(call.config, mine.level, world, shares)
    ):
        raise refusal
    rates = [shares[rarity] for rarity in RARITIES] if request.shares else []
    saved = await _save(call, replace(mine, world=world.key, rates=rates))
    return pb.ComposeMineResponse(
        mine=saved, reply=call.translator.reply(Phrase("mine.composed", world=world))
    )


async def set_rules(call: PlayerCall, request: pb.SetMineRulesRequest) -> pb.SetMineRulesResponse:
    mine = await find(call)
    if request.HasField("open"):
        mine = replace(mine, is_open=request.open)
    if request.HasField("tax"):
        mine = replace(mine, tax=_percent(request.tax, call.config[MinesSettings].max_tax))
        warning = Phrase("mine.taxed", name=mine.owner_name, tax=mine.tax)
        visitors = await store.visitors_of(call.tx, mine.owner)
        for holder in visitors:
            call.refresh_snapshot(player_scope(holder))
        await call.tell(visitors, warning)
    news = Phrase("mine.is-open" if mine.is_open else "mine.is-private", tax=tax_of(call, mine))
    return pb.SetMineRulesResponse(mine=await _save(call, mine), reply=call.translator.reply(news))


async def set_member(
    call: PlayerCall, request: pb.SetMineMemberRequest
) -> pb.SetMineMemberResponse:
    mine = await find(call)
    other = await call.players.find(request.player)
    members = [holder for holder in mine.members if holder != other.holder]
    if other.holder == mine.owner:
        raise Refused(Reason.REASON_NOT_POSSIBLE, "mine.yourself")
    if request.member:
        if len(members) >= (most := call.config[MinesSettings].max_members):
            raise Refused(Reason.REASON_TOO_MANY, "mine.full", most=most)
        members.append(other.holder)
        if other.holder not in mine.members:
            command = call.hint("mine", "visit", Names.as_typed(mine.owner_name.replace(" ", "_")))
            await call.tell(
                [other.holder], Phrase("mine.welcome", name=mine.owner_name, command=command)
            )
    news = Phrase("mine.added" if request.member else "mine.removed", name=other.name)
    saved = await _save(call, replace(mine, members=members))
    return pb.SetMineMemberResponse(mine=saved, reply=call.translator.reply(news))


async def find(call: PlayerCall, owner: str = "") -> Mine:
    """Find the named player's mine, or the caller's own if no name is given."""
    player = await call.players.find(owner) if owner else call.player
    if mine := (await store.of_owners(call.tx, [player.holder])).get(player.holder):
        return mine
    key = "mine.none-of-theirs" if owner else "mine.none"
    raise Refused(Reason.REASON_UNKNOWN_WORLD, key, name=player.name, command=call.hint("mine"))


def worlds_open(call: PlayerCall) -> list[World]:
    return [world for world in call.game.active_worlds if world.is_open_to(call.player.rank)]


def tax_of(call: PlayerCall, mine: Mine) -> Decimal:
    return min(mine.tax, call.config[MinesSettings].max_tax)


def exact(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _percent(typed: str, most: Decimal) -> Decimal:
    number = amounts.parse_number(typed.strip().rstrip("% "), small=True)
    if not 0 <= number <= most or number % _FINEST:
        raise Refused(Reason.REASON_INVALID_AMOUNT, "mine.bad-percent", typed=typed, most=most)
    return abs(number)


async def _save(call: PlayerCall, mine: Mine) -> pb.Mine:
    await store.save(call.tx, mine)
    return await _message(call, mine)


async def _message(call: PlayerCall, mine: Mine) -> pb.Mine:
    world = call.game.worlds.get(mine.world)
    shares = rules.shares_of(call.config, mine, world) if world else {}
    members = await call.players.by_holders(mine.members) if mine.members else []
    return pb.Mine(
        space=mine.space,
        owner=mine.owner_name,
        level=mine.level,
        side=mine.side(call.config),
        world=mine.world,
        shares={part: exact(share) for part, share in shares.items()},
        tax=exact(tax_of(call, mine)),
        open=mine.is_open,
        members=sorted(member.name for member in members),
    )
