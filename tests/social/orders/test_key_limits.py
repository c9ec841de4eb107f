import pytest

from minecake.admin.v1 import access_pb2 as pb
from minecake.admin.v1.endgame_pb2 import GrantRequest
from minecake.admin.v1.orders_pb2 import RevokeOrderRequest
from minecake_tools.client.api import Api
from tests.harness.waiting import refused, successes

VOTE = {"source": "votes", "reference": "1", "player": "Alice", "asset": "key:vote", "amount": "1"}


def create(game, scopes=("grants",), **limits):
    request = pb.CreateKeyRequest(name="site", scopes=scopes, limits=pb.KeyLimits(**limits))
    return game.admin.call(request)


async def test_a_key_gives_only_what_its_limits_allow(game):
    alice = await game.player()
    assets = ["Clé de vote", "package:vip"]
    key = await create(game, sources=["votes"], assets=assets, max_amount="2")
    [listed] = (await game.admin.call(pb.ListAccessRequest())).keys
    assert listed.limits.assets == ["key:vote", "package:vip"]
    assert not key.key.startswith("mck_")  # release 0.1.0 would take it, and ignore its limits
    async with Api(game.runtimes["admin"].url, key.key) as site:
        for field, wrong in {"source": "shop", "asset": "cookies", "amount": "3"}.items():
            refusal = await refused("FORBIDDEN", site.call(GrantRequest(**VOTE | {field: wrong})))
            assert refusal.faults[0].field == field
        await refused("FORBIDDEN", site.call(GrantRequest(**VOTE | {"asset": "package:vote"})))
        await refused("FORBIDDEN", site.call(RevokeOrderRequest(source="votes", reference="1")))
        await site.call(GrantRequest(**VOTE | {"amount": "2"}))
        await site.call(GrantRequest(**VOTE | {"reference": "2", "asset": "package:vip"}))
    assert await alice.items() == {"key:vote": 2}


async def test_a_daily_limit_holds_against_many_small_grants(new_game):
    game = await new_game(at="2040-01-05T10:00Z")
    alice = await game.player()
    key = await create(game, max_daily="2,5k")
    async with Api(game.runtimes["admin"].url, key.key) as site:

        def grants(references):
            each = (
                VOTE | {"asset": "cookies", "amount": "1000", "reference": r} for r in references
            )
            return successes(*(site.call(GrantRequest(**fields)) for fields in each))

        assert len(await grants("abcdef")) == 2
        assert [answer.is_repeat for answer in await grants("abcdef")] == [True, True]
        game.clock.skip(24 * 3600)
        await grants("uvwxyz")
    assert await alice.cookies() == "4000"


async def test_a_key_revokes_only_the_orders_of_its_own_source(game):
    key = await create(game, ["refunds"], sources=["shop"])
    async with Api(game.runtimes["admin"].url, key.key) as shop:
        await refused("FORBIDDEN", shop.call(RevokeOrderRequest(source="tebex", reference="1")))
        assert not (await shop.call(RevokeOrderRequest(source="shop", reference="1"))).is_repeat


@pytest.mark.parametrize(
    ("reason", "fields"),
    [
        ("BAD_USAGE", {"scopes": ["grants", "players"], "max_amount": "5"}),
        ("BAD_USAGE", {"scopes": ["refunds"], "assets": ["gems"]}),
        ("UNKNOWN_ITEM", {"assets": ["nothing"]}),
        ("INVALID_AMOUNT", {"max_amount": "0"}),
    ],
)
async def test_limits_that_would_not_hold_are_refused(game, reason, fields):
    await refused(reason, create(game, **fields))
