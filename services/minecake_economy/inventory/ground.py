"""A dropped stack waits in its owner's escrow, and leaves it once: picked up or given back."""

from dataclasses import replace

from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, malformed
from minecake.catalogue.lookup import item_by_id
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.ledger.errors import Frozen, OverCap, quantity
from minecake.players.reading import Player, check_server_name
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.terrain import positions
from minecake.v1 import inventory_pb2 as pb
from minecake.v1.reply_pb2 import Place
from minecake.v1.stream_pb2 import BackendFrame
from minecake_economy.inventory import store
from minecake_economy.inventory.settings import InventorySettings
from minecake_economy.inventory.store import Stack

ESCROW = "ground"


async def drop(call: PlayerCall, request: pb.DropRequest) -> pb.DropResponse:
    player = call.player
    settings = call.config[InventorySettings]
    item = item_by_id(call.game, request.item)
    at = (request.x, request.y, request.z)
    if not all(abs(coordinate) <= positions.FURTHEST for coordinate in at):
        raise malformed(f"x, y and z must be numbers within {positions.FURTHEST} of 0")
    if await store.count_of(call.tx, player.holder) >= settings.max_dropped:
        raise Refused(Reason.REASON_TOO_MANY, "inventory.too-many", limit=settings.max_dropped)
    asset = assets.item(item.id)
    if request.HasField("count"):
        count = amounts.check_count(request.count)
    else:  # with none held, trying for one tells the player what is missing
        count = (await call.ledger.holdings(player.holder))[asset] or 1

    escrow = await call.ledger.holder("escrow", f"{ESCROW}:{player.uuid}")
    await call.ledger.post("drop", [Move(player.holder, asset, -count), Move(escrow, asset, count)])
    end_ms = call.now_ms + settings.ground_seconds * 1000
    stack = Stack(0, player.holder, escrow, item.id, count, *_whereabouts(player), *at, end_ms)
    dropped = _message(await store.add(call.tx, stack))
    call.send(stack.server, BackendFrame(dropped=dropped))
    return pb.DropResponse(stack=dropped)


async def pick_up(call: PlayerCall, request: pb.PickUpRequest) -> pb.PickUpResponse:
    stack = await store.take(call.tx, request.stack, *_whereabouts(call.player), call.now_ms)
    if stack is None:
        raise Refused(Reason.REASON_GONE, "inventory.gone")
    if (await call.ledger.lock([call.player.holder, stack.owner, stack.escrow]))[stack.owner]:
        raise Frozen([stack.owner])
    await call.ledger.post("pickup", _out_of_escrow(stack, call.player.holder))
    call.send(stack.server, BackendFrame(stack_gone=pb.StackGone(id=stack.id)))
    reply = call.translator.reply(_news(call, "inventory.picked-up", stack))
    return pb.PickUpResponse(item=stack.item, count=stack.count, reply=reply)


async def list_dropped(runtime: Runtime, request: pb.ListDroppedRequest) -> pb.ListDroppedResponse:
    check_server_name(request.server)
    async with runtime.database.connection() as connection:
        stacks = await store.seen_from(connection, request.server, runtime.clock.now_ms())
    return pb.ListDroppedResponse(stacks=map(_message, stacks))


async def return_one_unclaimed(work: UnitOfWork) -> bool:
    """Give one expired stack back to its owner, and tell whether there was one."""
    stack = await store.take_unclaimed(work.tx, work.now_ms)
    if stack is None:
        return False
    try:
        await _give_back(work, stack)
    except OverCap:  # it stays on the ground until there is room for it
        end_ms = work.now_ms + work.config[InventorySettings].ground_seconds * 1000
        again = await store.add(work.tx, replace(stack, end_ms=end_ms))
        work.send(stack.server, BackendFrame(dropped=_message(again)))
        return True
    [owner] = await work.players.by_holders([stack.owner])
    work.notify(owner, work.translator_for(owner).reply(_news(work, "inventory.returned", stack)))
    return True


async def recall(work: UnitOfWork, owner: int) -> None:
    for stack in await store.take_all_of(work.tx, owner):
        await _give_back(work, stack)


async def _give_back(work: UnitOfWork, stack: Stack) -> None:
    work.send(stack.server, BackendFrame(stack_gone=pb.StackGone(id=stack.id)))
    await work.ledger.post("return", _out_of_escrow(stack, stack.owner), despite_freeze=True)


def _whereabouts(player: Player) -> tuple[str, str]:
    """Return the player's server and space, in the form that a Stack stores them."""
    return "" if player.space else player.server, player.space


def _out_of_escrow(stack: Stack, holder: int) -> list[Move]:
    asset = assets.item(stack.item)
    return [Move(stack.escrow, asset, -stack.count), Move(holder, asset, stack.count)]


def _news(work: UnitOfWork, key: str, stack: Stack) -> Phrase:
    return Phrase(key, stack=quantity(work.game, assets.item(stack.item), stack.count))


def _message(stack: Stack) -> pb.DroppedStack:
    at = Place(space=stack.space, x=stack.x, y=stack.y, z=stack.z)
    return pb.DroppedStack(
        id=stack.id, item=stack.item, count=stack.count, at=at, end_ms=stack.end_ms
    )
