from minecake.admin.v1 import moderation_pb2 as pb
from minecake.admin.v1.players_pb2 import FreezeRequest, SearchPlayersRequest
from minecake.text.translator import plain
from minecake.v1.auction_pb2 import BuyListingRequest, CreateListingRequest, SearchListingsRequest
from minecake.v1.inventory_pb2 import DropRequest, PickUpRequest
from tests.harness import configs
from tests.harness.gangs import gang
from tests.harness.moderation import MORNING, as_staff, visit_and_dig
from tests.harness.waiting import eventually, refused, successes


def kicks(player):
    notices = [one for one in player.proxy.received("notice") if one.session == player.session]
    return [plain(a.kick.text) for one in notices for a in one.reply.actions if a.HasField("kick")]


async def freeze(game, name, *, frozen=True):
    await game.admin.call(FreezeRequest(player=name, frozen=frozen))


async def test_a_banned_player_is_out_everywhere_and_is_told_why_and_until_when(new_game):
    game = await new_game(at=MORNING)
    ann = await game.player("Ann", world="miel", holding={"cookies": 9, "miel:rare": 1})
    ben = await game.player("Ben", holding={"cookies": 1})
    await ann.run("/ah sell miel:rare 1 5")
    assert "Ann" in await ben.says("/top")
    await game.admin.call(pb.BanPlayerRequest(player="Ann", length="7d", note="<red>x-ray"))

    told = "You are banned until 27 May 2040 at 10:00 CEST, which is in 7 d. Reason: <red>x-ray"
    await eventually(lambda: kicks(ann) == [told])
    await refused("STALE_SESSION", ann.run("/balance"))
    assert (await game.proxy.send(ann.at(0))).refused
    elsewhere = await game.connect("survival-2")
    refusal = await refused("BANNED", elsewhere.join("Ann", locale="fr_fr"))
    assert "Tu es banni jusqu'au 27 mai 2040 à 10:00 CEST, soit encore 7" in plain(refusal.text)
    assert "Ann" not in await ben.says("/top")
    assert not (await ben.call(SearchListingsRequest)).listings
    assert (await game.show("Ann")).items == {"miel:rare": 1}
    assert (await game.admin.call(SearchPlayersRequest(query="Ann"))).players[0].banned
    assert [ban.name for ban in (await game.admin.call(pb.ListBansRequest())).bans] == ["Ann"]

    game.clock.skip(7 * 24 * 3600)
    assert "Ann" in await (await elsewhere.join("Ann")).says("/top")


async def test_a_ban_for_good_lasts_until_it_is_lifted(game):
    await game.player("Ann")
    await refused("BAD_USAGE", game.admin.call(pb.BanPlayerRequest(player="Ann", length="7")))
    await refused("NOT_POSSIBLE", game.admin.call(pb.UnbanPlayerRequest(player="Ann")))
    await successes(game.admin.call(pb.BanPlayerRequest(player="Ann")), game.proxy.join("Ann"))
    assert not (await game.show("Ann")).server
    assert "for good" in (await refused("BANNED", game.proxy.join("Ann"))).message
    await game.admin.call(pb.UnbanPlayerRequest(player="Ann"))
    await game.proxy.join("Ann")


async def test_a_kicked_player_reads_why_and_may_come_back(game):
    ann = await game.player("Ann")
    await game.admin.call(pb.KickPlayerRequest(player="Ann", note="AFK"))
    await eventually(lambda: kicks(ann) == ["A moderator has kicked you. Reason: AFK"])
    await refused("NOT_POSSIBLE", game.admin.call(pb.KickPlayerRequest(player="Ann")))
    await game.proxy.join("Ann")


async def test_staff_sanction_from_the_game_but_never_themselves(game):
    ann, mod = await game.player("Ann"), await game.player("Mod")
    await refused("FORBIDDEN", ann.run("/sanction ban Mod"))
    await as_staff(mod, "/sanction geler Ann")
    await refused("FORBIDDEN", as_staff(ann, "/sanction thaw Ann"))
    assert (await game.show("Ann")).frozen
    for unclear in ("7x macro", "macro 7j", "une semaine", ""):
        assert not await successes(as_staff(mod, f"/sanction ban Ann {unclear}"))
    assert "for good" in await as_staff(mod, "/sanction ban Ann définitivement macro")
    await as_staff(mod, "/sanction bannir Ann pendant 2 jours macro de minage")
    ban = (await game.show("Ann")).ban
    assert (ban.end_ms - ban.start_ms, ban.reason) == (2 * 86_400_000, "macro de minage")
    await as_staff(mod, "/sanction unban Ann")
    await game.proxy.join("Ann")
    await as_staff(mod, "/sanction kick Ann")
    assert not (await game.show("Ann")).server


async def test_a_frozen_players_lots_stacks_and_score_are_out_of_reach(game):
    ann = await game.player("Ann", holding={"cookies": 9, "miel:rare": 2})
    ben = await game.player("Ben", holding={"cookies": 5})
    lot = (await ann.call(CreateListingRequest, item="miel:rare", count=1, price="1")).listing
    stack = (await ann.call(DropRequest, item="miel:rare")).stack
    await freeze(game, "Ann")
    assert not (await ben.call(SearchListingsRequest)).listings
    await refused("GONE", ben.call(BuyListingRequest, id=lot.id))
    await refused("FROZEN", ben.call(PickUpRequest, stack=stack.id))
    assert "Yours is not" in (await refused("FROZEN", ben.run("/pay Ann 1"))).message
    assert "Ann" not in await ben.says("/top")
    await freeze(game, "Ann", frozen=False)
    await ben.call(BuyListingRequest, id=lot.id)
    assert "Ann" in await ben.says("/top")


async def test_a_frozen_player_changes_nothing_in_their_gang(game):
    ann, ben = await gang(game, "CRM", "Ann", "Ben")
    await game.give("Ann", "tokens", 9000)
    await ann.run("/gang deposit 9000 tokens")
    await freeze(game, "Ann")
    await freeze(game, "Ben")
    for line in ("upgrade", "withdraw 1 tokens", "promote Ben", "leader Ben", "disband confirm"):
        await refused("FROZEN", ann.run(f"/gang {line}"))
    await refused("FROZEN", ben.run("/gang leave"))
    assert "[CRM]" in await ann.says("/gang info")
    await ann.run("/gang history")


async def test_a_frozen_players_mining_pays_no_tax_and_fills_no_jar(new_game):
    game = await new_game(configs.ALL_COMMON)
    ann, ben = await game.player("Ann"), await game.player("Ben", holding={"cookies": 250_000})
    for line in ("/mine buy", "/mine open", "/mine tax 20"):
        await ben.run(line)
    await freeze(game, "Ann")
    had = await ben.cookies()
    await visit_and_dig(ann, "Ben")
    assert (await ann.items(), await ben.cookies()) == ({"miel:common": 40}, had)
    await game.run_jobs("social")
    assert await game.sql("SELECT FROM jars WHERE filled > 0") == []
