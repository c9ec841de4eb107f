"""This short game uses every system through the APIs. A new system belongs here too."""

import asyncio

from minecake.admin.v1 import access_pb2, books_pb2, catalogue_pb2, endgame_pb2, live_pb2
from minecake.admin.v1 import players_pb2 as players
from minecake.admin.v1 import social_pb2 as social
from minecake.v1 import (
    airdrop_pb2,
    auction_pb2,
    enchant_pb2,
    gang_pb2,
    gear_pb2,
    inventory_pb2,
    jar_pb2,
    koth_pb2,
    mine_pb2,
    multiplier_pb2,
    pet_pb2,
    sell_pb2,
    session_pb2,
    skin_pb2,
    terrain_pb2,
    wallet_pb2,
)
from minecake_tools.client.stream import Stance, positions_of
from tests.harness.game import PASSWORD
from tests.harness.waiting import eventually

_GIFTS = {
    **dict.fromkeys(("cookies", "tokens", "gems", "shards", "citrouilles"), "100M"),
    **dict.fromkeys(("miel:common", "miel:rare", "fragment:tokens1", "key:vote"), "200"),
    **dict.fromkeys(("vial:cookies1", "vial:tokens1", "vial:xp1", "book:efficiency"), "5"),
    **dict.fromkeys(("pet:lapin", "scroll:halloween", "miel:piece1"), "2"),
}
_LINES = """
    Ada /craft miel:ingot1
    Ada /sell miel:common 7
    Ada /pay Ben 1500,5
    Ada /enchant xp 3
    Ada /enchant book
    Ada /fragment merge
    Ada /pet lapin
    Ada /skin halloween
    Ada /crate vote open
    Ada /shop vial:gems1
    Ada /boost cookies 1
    Ada /gear hache buy
    Ada /gear hache enchant brutalite 2
    Ada /season halloween buy faux
    Ada /gang create CRM Les Crèmes
    Ada /gang invite Ben
    Ben /gang join CRM
    Ada /gang promote Ben
    Ada /gang deposit 20k tokens
    Ada /gang upgrade
    Ada /boost tokens 1 gang
    Dee /gang create OLD The old gang
    Dee /gang disband confirm
    Ada /gang invite Dee
    Cy /gang create PIE The pies
    Ada /gang rival PIE
    Ada /mine buy
    Ada /mine add Ben
    Ada /mine open on
    Ada /mine tax 10
    Ada /ah sell miel:rare 5 for 900
    Ben /ah sell vial:xp1 2 for 3 gems
    Ben /autosell on
    Ben /options sounds 40
    Dee /rankup
"""


def edit(trees):
    """Make every system happen whatever the date, with finds in every swing."""
    trees["seasons.yml"]["seasons"]["halloween"] |= {"from": "1 January", "to": "31 December"}
    trees["airdrops.yml"]["max-minutes"] = trees["airdrops.yml"]["schedule"]["every-minutes"]
    trees["prestige.yml"]["first-blocks"] = "10"
    trees["currencies.yml"]["currencies"]["tokens"]["mined"] = "20"
    trees["worlds.yml"]["worlds"][0]["rates"] |= {"rare": "10", "legendary": "2"}
    for enchant in ("dynamite", "void_harvest"):
        trees["enchants.yml"]["enchants"][enchant]["percent"] = "20"
    return trees


async def play(proxy, admin):
    """Play the game, and return the players by name, still online."""
    people = {name: await proxy.join(name, locale="fr_fr") for name in ("Ada", "Ben", "Cy", "Dee")}
    for name in people:
        for asset, amount in _GIFTS.items():
            await admin.call(players.GiveRequest(player=name, asset=asset, amount=amount))
    for name, rank in {"Ada": "gluctateur", "Ben": "cupcake", "Cy": "macaron"}.items():
        await admin.call(players.SetRankRequest(player=name, rank=rank))
    for line in _LINES.strip().splitlines():
        name, command = line.split(maxsplit=1)
        await people[name].run(command)

    ada, ben, cy, _ = people.values()
    await admin.call(endgame_pb2.SetEnchantRequest(player="Ada", enchant="dynamite", level="2"))
    for miner, x in ((ada, 0), (ben, 40)):
        await miner.enter("miel")
        await miner.dig(20, x=x)
    await ada.run("/prestige")
    await proxy.report(
        positions_of([Stance(ben.session, "miel", ben.space.epoch, (40.5, 100, 3.5))])
    )
    await asyncio.sleep(1)  # for world to hear of it
    await ben.run("/hub")
    await ben.enter("miel")
    await ben.call(inventory_pb2.DropRequest, item="miel:rare", count=3, x=1.5, y=100, z=2.5)
    cy.space = (await cy.call(mine_pb2.EnterMineRequest, owner="Ada")).space
    await proxy.send(*(cy.at(0, y=10, z=z) for z in range(8)))
    await _administer(admin)
    if not (await proxy.api.call(koth_pb2.GetKothRequest())).koth.running:
        await admin.call(social.StartKothRequest())
    await proxy.api.call(koth_pb2.ReportKothRequest(server=proxy.server, sessions=[]))
    await eventually(lambda: ada.pushed("pickaxe"))
    return people


async def _administer(admin):
    worlds = {w.key: w for w in (await admin.call(catalogue_pb2.ListWorldsRequest())).worlds}
    sheet = b"uuid,name,rank,cookies\n11111111-2222-4333-8444-555555555555,Zo\xc3\xa9,muffin,12.5\n"
    fraise = {"name": "Fraise", "template": "miel", "active": "off"}
    for request in (
        catalogue_pb2.SaveWorldRequest(key="fraise", settings=fraise, note="for the spring"),
        catalogue_pb2.SaveWorldRequest(
            key="cookie", revision=worlds["cookie"].revision, settings={"radius": "1 000"}
        ),
        access_pb2.SaveOperatorRequest(name="owner", role="admin", password=PASSWORD, create=True),
        access_pb2.CreateKeyRequest(name="votes", scopes=["grants"]),
        endgame_pb2.GrantRequest(
            source="votes", reference="1", player="Dee", asset="gems", amount="5"
        ),
        endgame_pb2.StartBoostRequest(gain="xp", multiplier="1,5", minutes="120"),
        live_pb2.StartEventRequest(world="miel", multiplier="2", minutes="120"),
        social.StartAirdropRequest(),
        players.ImportPlayersRequest(csv=sheet),
        players.FreezeRequest(player="Dee", frozen=True),
    ):
        await admin.call(request)
    [gift, *_] = (await admin.call(players.GetPlayerHistoryRequest(player="Dee"))).transactions
    await admin.call(players.UndoRequest(player="Dee", transaction=gift.id, note="a mistake"))


def questions(people):
    """Return the reads to ask the game's API, then those to ask the operators'."""
    own = (
        wallet_pb2.GetHoldingsRequest,
        session_pb2.GetProfileRequest,
        enchant_pb2.GetEnchantsRequest,
        pet_pb2.GetPetsRequest,
        skin_pb2.GetSkinsRequest,
        gear_pb2.GetGearRequest,
        sell_pb2.GetAutosellRequest,
        multiplier_pb2.GetMultipliersRequest,
        auction_pb2.SearchListingsRequest,
    )
    ada = people["Ada"].session
    dug = [terrain_pb2.WantedChunk(x=x, z=z) for x in (-1, 0, 2) for z in (0, 1, 2)]
    public = [
        *(read(session=player.session) for player in people.values() for read in own),
        *(gang_pb2.GetGangRequest(session=ada, gang=tag) for tag in ("CRM", "PIE")),
        mine_pb2.GetMineRequest(session=ada),
        inventory_pb2.ListDroppedRequest(server="survival-1"),
        airdrop_pb2.GetAirdropRequest(),
        koth_pb2.GetKothRequest(),
        jar_pb2.GetJarsRequest(),
        terrain_pb2.ReadChunksRequest(space="miel", chunks=dug),
        terrain_pb2.ReadChunksRequest(space="cookie", chunks=dug[:1]),
    ]
    about = players.ShowPlayerRequest, players.GetPlayerHistoryRequest
    return public, [
        *(read(player=name) for name in (*people, "Zoé") for read in about),
        catalogue_pb2.ListWorldsRequest(),
        access_pb2.ListAccessRequest(),
        books_pb2.GetLogRequest(),
    ]
