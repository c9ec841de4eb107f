from minecake.admin.v1 import social_pb2 as pb
from tests.harness.gangs import bank_of, gang
from tests.harness.moderation import MORNING, as_staff
from tests.harness.waiting import eventually, refused


async def rich_gang(game):
    ann, ben = await gang(game, "CRM", "Ann", "Ben")
    await game.give("Ann", "cookies", 1100)
    await ann.run("/gang deposit 1000")
    await ann.run("/gang promote Ben")
    return ann, ben


async def test_an_operator_reads_freezes_and_corrects_a_bank(game):
    ann, ben = await rich_gang(game)
    await game.admin.call(pb.FreezeGangBankRequest(gang="crm", frozen=True))
    for line in ("deposit 1", "withdraw 1", "disband confirm"):
        assert "bank is frozen" in (await refused("FROZEN", ann.run(f"/gang {line}"))).message
    await game.admin.call(pb.TakeFromGangBankRequest(gang="CRM", asset="cookies", amount="300"))
    await game.admin.call(pb.GiveToGangBankRequest(gang="CRM", asset="gems", amount="5"))
    too_much = pb.TakeFromGangBankRequest(gang="CRM", asset="cookies", amount="1k")
    assert "700" in (await refused("NOT_ENOUGH", game.admin.call(too_much))).message
    bank = await game.admin.call(pb.GetGangBankRequest(gang="CRM"))
    assert (bank.frozen, bank.balances) == (True, {"cookies": "700", "gems": "5"})
    assert [(one.kind, one.other) for one in bank.transactions] == [
        ("give", ""),
        ("take", ""),
        ("deposit", "Ann"),
    ]
    await eventually(lambda: "A moderator took" in " ".join(ben.notices()))
    await game.admin.call(pb.FreezeGangBankRequest(gang="CRM"))
    await ann.run("/gang withdraw 700")


async def test_staff_do_the_same_from_the_game(game):
    ann, ben = await rich_gang(game)
    await refused("FORBIDDEN", as_staff(ben, "/gangbank CRM give 5"))
    mod = await game.player("Mod")
    await refused("FORBIDDEN", ann.run("/gangbank CRM give 5"))
    await as_staff(mod, "/gangbank CRM freeze")
    await as_staff(mod, "/banquegang CRM retirer 0,125")
    shown = await as_staff(mod, "/gangbank CRM")
    assert "is frozen" in shown
    assert "(Ann)" in shown
    assert (await bank_of(ann))["cookies"] == "999.875"


async def test_an_officer_takes_half_of_the_bank_in_a_day_and_the_leader_all(new_game):
    game = await new_game(at=MORNING)
    ann, ben = await rich_gang(game)
    await ben.run("/gang withdraw 300")
    refusal = await refused("TOO_MANY", ben.run("/gang withdraw 201"))
    assert "at most 50 % of the bank in 24 hours" in refusal.message
    await ben.run("/gang deposit 100")
    await ben.run("/gang withdraw 300")
    await refused("TOO_MANY", ben.run("/gang withdraw 1"))
    game.clock.skip(86_400)
    await ben.run("/gang withdraw 250")
    await ann.run("/gang withdraw all")
    assert await ann.cookies() == "350"
