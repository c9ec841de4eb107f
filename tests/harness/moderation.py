"""Tests of moderation start a game in which a cheater's afternoon has not begun yet."""

from collections import Counter
from decimal import Decimal

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.text.translator import plain
from minecake.v1.auction_pb2 import BuyListingRequest, CreateListingRequest
from minecake.v1.inventory_pb2 import DropRequest, PickUpRequest
from minecake.v1.mine_pb2 import EnterMineRequest

MORNING = "2040-05-20T08:00Z"
SINCE = "2040-05-20T10:00Z"

_PROGRESS = (
    "SELECT holder, rank, prestige, ascension, prestige_from FROM players",
    "SELECT holder, key, level FROM enchants",
    "SELECT holder, count FROM efficiency_books",
    "SELECT holder, key, level, blocks, active_from FROM pets",
    "SELECT holder, key FROM skins",
    "SELECT owner, design, tier, is_bound, levels::text, awakenings::text FROM equipment",
    "SELECT owner, world, level FROM mines",
)
_WORTH = """
    SELECT coalesce(p.name, g.tag), asset, amount
    FROM (SELECT holder, asset, amount FROM balances
        UNION ALL SELECT holder, asset, -amount FROM debts) held
    JOIN holders h ON h.id = held.holder LEFT JOIN gangs g ON g.holder = h.id
    LEFT JOIN players p ON h.key LIKE '%' || p.uuid
"""


def afternoon(game):
    """Move the clock to just after SINCE."""
    game.clock.skip_to("2040-05-20T10:00:01Z")


async def roll_back(game, name="Ann", since=SINCE, **order):
    return await game.admin.call(pb.RollBackRequest(player=name, since=since, **order))


async def preview(game, name="Ann", since=SINCE, **order):
    request = pb.PreviewRollbackRequest(player=name, since=since, **order)
    return (await game.admin.call(request)).plan


async def reverse(game, done):
    return await game.admin.call(pb.ReverseRollbackRequest(id=done.id))


async def worth(game):
    """Return what each player and bank has, with its escrows and less its debts."""
    held = {}
    for name, asset, amount in await game.sql(_WORTH):
        kind, _, key = asset.partition("/")
        held.setdefault(name, Counter())[key] += Decimal(amount) / (
            1000 if kind == "currency" else 1
        )
    return {name: dict(own) for name, own in held.items()}


async def progress(game, name):
    holder = await game.holder(name)
    return [{row for row in await game.sql(query) if row[0] == holder} for query in _PROGRESS]


async def trade(seller, buyer, item, count, price, currency="cookies"):
    lot = {"item": item, "count": count, "price": str(price), "currency": currency}
    listed = await seller.call(CreateListingRequest, **lot)
    await buyer.call(BuyListingRequest, id=listed.listing.id)


async def hand_over(giver, taker, item, count):
    dropped = await giver.call(DropRequest, item=item, count=count)
    await taker.call(PickUpRequest, stack=dropped.stack.id)


async def as_staff(player, line):
    reply = await player.run(line, permissions=["minecake.moderate"])
    return "\n".join(map(plain, reply.texts))


async def visit_and_dig(guest, owner, x=0):
    """Dig 40 blocks down from just under the surface of someone's mine."""
    entered = await guest.call(EnterMineRequest, owner=owner)
    guest.space = entered.space
    top = int(entered.reply.actions[-1].teleport.y) - 6
    swings = [guest.at(x + n % 4, top - n // 8, n // 4 % 2) for n in range(40)]
    assert not (await guest.proxy.send(*swings)).refused
