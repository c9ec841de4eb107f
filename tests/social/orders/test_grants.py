from minecake.admin.v1.access_pb2 import CreateKeyRequest
from minecake.admin.v1.endgame_pb2 import GetEndgameRequest, GrantRequest
from minecake_tools.client.api import Api
from tests.harness.waiting import refused, successes

VOTE = {"source": "votes", "reference": "17", "player": "alice", "asset": "key:vote", "amount": "1"}


async def test_a_grant_is_credited_once_however_it_is_repeated(game):
    await (await game.player()).leave()
    key = await game.admin.call(CreateKeyRequest(name="votes", scopes=["grants"]))
    async with Api(game.runtimes["admin"].url, key.key) as site:
        answers = await successes(*(site.call(GrantRequest(**VOTE)) for _ in range(5)))
        assert sorted(answer.is_repeat for answer in answers) == [False] + [True] * 4
        game.clock.skip(400 * 24 * 3600)
        assert (await site.call(GrantRequest(**VOTE))).is_repeat
        await refused("ID_REUSED", site.call(GrantRequest(**VOTE | {"amount": "2"})))
        await refused("MALFORMED", site.call(GrantRequest(**VOTE | {"reference": ""})))
        await refused("UNKNOWN_PLAYER", site.call(GrantRequest(**VOTE | {"player": "nobody"})))
        await refused("FORBIDDEN", site.call(GetEndgameRequest()))
        await site.call(GrantRequest(**VOTE | {"source": "shop"}))
    assert (await game.show("Alice")).items == {"key:vote": 2}
