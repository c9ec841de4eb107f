import itertools

from minecake.admin.v1.moderation_pb2 import TraceRequest
from minecake_progression.rollbacks import following, graph
from tests.harness.gangs import gang
from tests.harness.moderation import SINCE, afternoon, hand_over, roll_back, trade
from tests.harness.waiting import refused


async def laundering(game):
    [di] = await gang(game, "CRM", "Di")
    ann, ben = await game.player("Ann"), await game.player("Ben")
    cy = await game.player("Cy", holding={"cookies": 20})
    afternoon(game)
    await ann.enter()
    await ann.dig(30)
    await ann.run("/hub")
    await hand_over(ann, ben, "miel:common", 30)
    await ben.run("/sell miel:common 20")
    await trade(ben, cy, "miel:common", 10, 20)
    await hand_over(cy, di, "miel:common", 4)
    await ben.run("/pay Di 25")
    await di.run("/gang deposit 25")
    return ben


def roads(trace):
    names = {one.account.id: one.account.name for one in trace.accounts} | {0: ""}
    return [(names[one.source], one.kind, names[one.target]) for one in trace.passages]


async def test_a_trace_follows_value_over_every_road(game):
    await laundering(game)
    trace = await game.admin.call(TraceRequest(player="Ann", since=SINCE))
    assert roads(trace) == [
        ("", "mining", "Ann"),
        ("Ann", "pickup", "Ben"),
        ("Ben", "sell", "Ben"),
        ("Ben", "auction", "Cy"),
        ("Ben", "tax", ""),
        ("Cy", "pickup", "Di"),
        ("Ben", "pay", "Di"),
        ("Di", "deposit", "CRM"),
    ]
    assert [(one.account.name, one.hop, dict(one.holds)) for one in trace.accounts[1:]] == [
        ("Ben", 1, {"cookies": "14"}),
        ("Cy", 2, {"miel:common": "6"}),
        ("Di", 3, {"miel:common": "4"}),
        ("CRM", 4, {"cookies": "25"}),
    ]
    drawn = graph.values(trace)["graph"]
    boxes = [(box.x, box.y) for box in itertools.chain(drawn.accounts.values(), drawn.passages)]
    assert len(set(boxes)) == 13


async def test_a_trace_starts_from_one_transaction(game):
    await laundering(game)
    await game.give("Di", "cookies", 5)
    payment = (await game.history("Ben")).transactions[0].id
    trace = await game.admin.call(TraceRequest(transaction=payment))
    assert roads(trace) == [("Ben", "pay", "Di"), ("Di", "deposit", "CRM")]

    mining = (await game.history("Ann")).transactions[-1].id
    assert (
        "Name one"
        in (
            await refused("NOT_POSSIBLE", game.admin.call(TraceRequest(transaction=mining)))
        ).message
    )
    assert (
        len((await game.admin.call(TraceRequest(player="Ann", transaction=mining))).passages) == 8
    )
    await refused("NOT_POSSIBLE", game.admin.call(TraceRequest(transaction=999)))
    await refused("BAD_USAGE", game.admin.call(TraceRequest(player="Ann")))
    await roll_back(game)
    await refused("NOT_POSSIBLE", game.admin.call(TraceRequest(transaction=payment)))


async def test_past_its_limit_a_trace_says_so_and_a_rollback_is_refused(game, monkeypatch):
    await laundering(game)
    monkeypatch.setattr(following, "MOST_ACCOUNTS", 2)
    trace = await game.admin.call(TraceRequest(player="Ann", since=SINCE))
    assert trace.is_cut_short
    assert [one.account.name for one in trace.accounts if one.is_cut_short] == ["Cy", "Di"]
    await refused("TOO_LARGE", roll_back(game))
