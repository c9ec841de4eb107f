from minecake.v1.manifest_pb2 import GetManifestRequest
from minecake.v1.session_pb2 import UpdateSessionRequest


async def test_pills_follow_the_player_and_need_the_resource_pack(game):
    alice = await game.player(holding={"tokens": "2500.5", "gems": "1.25M", "pet:lapin": 1})
    await alice.run("/pet lapin")
    pills = await alice.shown("pills", lambda shown: "pet" in shown.names)
    expected = {"tokens": "2 500", "gems": "1.2M", "shards": "0", "pet": "Chocolate Bunny 1"}
    assert dict(zip(pills.names, pills.values, strict=True)) == expected
    styles = (await alice.proxy.api.call(GetManifestRequest())).manifest.pill_styles
    assert {style.name for style in styles if style.icon and style.colour} > set(expected)
    await alice.call(UpdateSessionRequest, no_resource_pack=True)
    await alice.shown("pills", lambda shown: not shown.names)
    named = await alice.shown("placeholders")
    assert dict(zip(named.names, named.values, strict=True)).items() > expected.items()
