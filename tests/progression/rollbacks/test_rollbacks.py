"""Ann cheats after SINCE, and a moderator takes it back."""

import asyncio

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.admin.v1.books_pb2 import GetLogRequest
from minecake.admin.v1.endgame_pb2 import GrantRequest
from minecake.admin.v1.players_pb2 import ErasePlayerRequest, TakeRequest, UndoRequest
from minecake.catalogue.build import catalogue
from minecake.v1.gear_pb2 import UnbindGearRequest
from minecake.v1.season_pb2 import BuyInSeasonRequest, GetSeasonsRequest
from minecake_economy.shop.settings import ShopSettings
from tests.harness.configs import switched_on
from tests.harness.gangs import gang
from tests.harness.moderation import (
    SINCE,
    afternoon,
    as_staff,
    hand_over,
    preview,
    progress,
    reverse,
    roll_back,
    trade,
    visit_and_dig,
    worth,
)
from tests.harness.outside import news_of
from tests.harness.waiting import eventually, refused, successes


async def players(game, *names, **holdings):
    joined = [await game.player(name, holding=holdings.get(name)) for name in names]
    afternoon(game)
    return joined


async def test_a_cheaters_whole_afternoon_is_taken_back_and_then_given_back(game):
    ann, ben = await gang(game, "CRM", "Ann", "Ben")
    [cy] = await players(game, "Cy", Cy={"cookies": 50})
    before, had = await worth(game), await progress(game, "Ann")

    await ann.enter()
    await ann.dig(40)
    await game.give("Ann", "tokens", 5000)
    await ann.run("/sell miel:common 30")
    await ann.run("/pay Ben 10")
    await ann.run("/enchant xp 2")
    await trade(ann, cy, "miel:common", 5, 10)
    await ann.run("/gang deposit 15")
    await ben.run("/pay Cy 4")
    cheated, bought = await worth(game), await progress(game, "Ann")

    plan = await preview(game)
    assert await worth(game) == cheated
    done = await roll_back(game, note="macro")
    assert done.plan == plan
    assert [(one.account.name, one.verdicts) for one in plan.outcomes] == [
        ("Ann", []),
        ("Ben", ["gift"]),
        ("Cy", ["fair-trade", "gift"]),
        ("CRM", ["gift"]),
    ]
    assert [(one.names["en"], one.before["en"], one.after["en"]) for one in plan.progress] == [
        ("Wisdom", "level 2", "nothing")
    ]
    assert await worth(game) == before | {"Cy": {"cookies": 40, "miel:common": 5}}
    assert await progress(game, "Ann") == had
    await eventually(lambda: "You are accused of nothing" in " ".join(ben.notices()))
    await eventually(lambda: "  Wisdom: level 2 → nothing" in ann.notices())
    [entry, *_] = (await game.admin.call(GetLogRequest(player="Ben"))).entries
    assert (entry.action, entry.note, entry.details["amounts"]) == (
        "ReachedByRollBack",
        "macro",
        "-6 cookies",
    )

    assert (await game.history("Ann")).transactions[0].other == ""

    await reverse(game, done)
    assert (await worth(game), await progress(game, "Ann")) == (cheated, bought)
    await refused("ALREADY", reverse(game, done))


async def test_a_friend_spends_their_own_first_so_those_they_pay_are_left_out(game):
    ann, ben, _ = await players(game, "Ann", "Ben", "Cy", Ben={"cookies": 100})
    await game.give("Ann", "cookies", 500)
    await ann.run("/pay Ben 500")
    await ben.run("/pay Cy 100")
    assert [one.account.name for one in (await preview(game)).outcomes] == ["Ann", "Ben"]
    await ben.run("/pay Cy 30")
    await roll_back(game)
    assert await worth(game) == {"Cy": {"cookies": 100}}


async def test_what_is_spent_becomes_a_debt_that_income_repays(game):
    ann, ben, cy = await players(game, "Ann", "Ben", "Cy", Cy={"cookies": 100_000})
    await game.give("Ann", "cookies", 100_020)
    await ann.run("/pay Ben 100020")
    await ben.run("/gang create BEN Ben")
    await roll_back(game)
    assert (await game.show("Ben")).debts == {"cookies": "100000"}
    assert "You owe" in await ben.says("/balance")

    await ben.enter()
    await ben.run("/autosell on")
    await ben.dig(10)
    assert (await ben.cookies(), (await game.show("Ben")).debts) == ("0", {"cookies": "99990"})
    await game.give("Ben", "miel:rare", 1)
    await trade(ben, cy, "miel:rare", 1, 100)  # its tax is paid before the debt
    await cy.run("/pay Ben 99900")
    assert (await ben.cookies(), (await game.show("Ben")).debts) == ("5", {})
    await eventually(lambda: "Your debt is repaid." in ben.notices())


async def test_a_reversal_returns_what_a_debtor_has_already_repaid(game):
    ann, ben = await players(game, "Ann", "Ben")
    await game.give("Ann", "cookies", 100_000)
    await ann.run("/pay Ben 100000")
    await ben.run("/gang create BEN Ben")
    done = await roll_back(game)
    assert (await game.give("Ben", "cookies", 700)).balance == "0"
    await reverse(game, done)
    await eventually(lambda: "Debt cancelled" in ben.notices()[-1])
    assert not [line for line in ben.notices() if "Taken" in line]
    assert await worth(game) == {"Ben": {"cookies": 700}}


async def test_items_that_a_friend_has_used_up_are_owed_at_their_base_price(game, config):
    ann, ben = await players(game, "Ann", "Ben")
    await game.give("Ann", "miel:piece2", 2)
    await hand_over(ann, ben, "miel:piece2", 2)
    await ben.run("/eat miel:piece2")
    await roll_back(game)
    price = catalogue(config).items["miel:piece2"].price // 1000
    assert await worth(game) == {"Ben": {"cookies": -price}}


async def test_a_sale_far_from_the_price_is_a_gift_and_is_undone_with_its_tax(game):
    ann, ben = await players(game, "Ann", "Ben", Ben={"miel:common": 1})
    await game.give("Ann", "cookies", 9000)
    await trade(ben, ann, "miel:common", 1, 9000)
    assert (await roll_back(game)).plan.outcomes[1].verdicts == ["lopsided-trade"]
    assert await worth(game) == {"Ben": {"miel:common": 1}}


async def test_other_players_sales_give_a_price_to_what_the_game_does_not_buy(game):
    keys = {name: {"key:vote": 2, "cookies": 1000} for name in ("Ben", "Cy", "Di")}
    ann, ben, cy, di = await players(game, "Ann", *keys, **keys)
    await game.give("Ann", "cookies", 9000)
    await trade(ben, ann, "key:vote", 1, 9000)
    _, bens = (await preview(game)).outcomes
    assert (bens.verdicts, bens.changes) == (
        ["unpriced-trade"],
        {"cookies": "-8550", "key:vote": "1"},
    )
    anns, bens = (await preview(game, leave=["Ben"])).outcomes
    assert (anns.changes, bens.changes) == ({"key:vote": "-1"}, {})
    for seller, buyer in ((ben, cy), (cy, di), (di, ben)):
        await trade(seller, buyer, "key:vote", 1, 200)
    assert (await preview(game)).outcomes[1].verdicts == ["lopsided-trade"]


async def test_a_vial_that_is_sold_at_the_shops_price_is_a_fair_trade(game, config):
    ann, ben = await players(game, "Ann", "Ben", Ben={"vial:xp1": 1})
    offer = config[ShopSettings].offers["vial:xp1"]
    await game.give("Ann", offer.currency, offer.price // 1000)
    await trade(ben, ann, "vial:xp1", 1, offer.price // 1000, offer.currency)
    _, bens = (await roll_back(game)).plan.outcomes
    assert (bens.verdicts, bens.changes, await ann.items()) == (["fair-trade"], {}, {})


async def test_a_numbered_piece_exists_once_whoever_is_left_whole(new_game):
    game = await new_game(switched_on("seasons"), at="2040-10-20T08:00Z")
    ann, ben = await game.player("Ann"), await game.player("Ben", holding={"cookies": 10})
    game.clock.skip(7200)
    for currency in game.runtimes["admin"].config.current.trees["currencies.yml"]["currencies"]:
        await game.give("Ann", currency, "1M")
    [season] = [
        one
        for one in (await game.proxy.api.call(GetSeasonsRequest())).seasons
        if one.key == "halloween"
    ]
    design = next(key for key in sorted(season.prices) if key.startswith("halloween:"))
    piece = (await ann.call(BuyInSeasonRequest, season="halloween", item=design)).gear
    await ann.call(UnbindGearRequest, gear=piece)
    await trade(ann, ben, piece, 1, 10)
    cheated = await worth(game)

    done = await roll_back(game, since="1h", leave=["Ben"])
    assert (await worth(game))["Ben"] == {piece: 1}
    await reverse(game, done)
    done = await roll_back(game, since="1h")
    assert (await worth(game))["Ben"] == {"cookies": 10}
    assert piece not in (await worth(game)).get("Ann", {})
    await reverse(game, done)
    assert await worth(game) == cheated


async def test_the_moderator_can_leave_a_gift_and_undo_a_fair_trade(game):
    ann, _, cy = await players(game, "Ann", "Ben", "Cy", Cy={"miel:common": 10})
    await game.player("Di")
    await game.give("Ann", "cookies", 100)
    await ann.run("/pay Ben 60")
    await trade(cy, ann, "miel:common", 10, 20)
    assert "no part" in (await refused("NOT_POSSIBLE", roll_back(game, leave=["Di"]))).message
    await refused("BAD_USAGE", roll_back(game, leave=["Ben"], take=["Ben"]))
    await roll_back(game, leave=["Ben"], take=["Cy"])
    assert await worth(game) == {
        "Ann": {"cookies": -60},
        "Ben": {"cookies": 60},
        "Cy": {"miel:common": 10},
    }


async def test_what_an_officer_took_from_the_bank_goes_back_to_it(game):
    ben, ann = await gang(game, "CRM", "Ben", "Ann")
    await game.give("Ben", "cookies", 1000)
    await ben.run("/gang deposit 1000")
    await ben.run("/gang promote Ann")
    afternoon(game)
    await ann.run("/gang withdraw 400")
    await roll_back(game)
    assert await worth(game) == {"CRM": {"cookies": 1000}}


async def test_a_mines_tax_is_followed_to_its_owner(game):
    ben = await game.player("Ben", holding={"cookies": 250_000})
    for line in ("/mine buy", "/mine open", "/mine tax 20"):
        await ben.run(line)
    before = await worth(game)
    [ann] = await players(game, "Ann")
    await visit_and_dig(ann, "Ben")
    taxed = float(await ben.cookies())
    assert taxed > float(before.get("Ben", {}).get("cookies", 0))
    trace = await game.admin.call(pb.TraceRequest(player="Ann", since=SINCE))
    assert [one.kind for one in trace.passages] == ["mining", "mine-tax"]
    await roll_back(game)
    assert await worth(game) == before
    await refused("ALREADY", roll_back(game))


async def test_everything_that_was_bought_goes_back(game):
    ann = await game.player("Ann", holding={"tokens": 9000})
    await ann.run("/enchant xp 1")
    afternoon(game)
    before, had = await worth(game), await progress(game, "Ann")
    for asset, amount in {
        "cookies": "5M",
        "tokens": "500k",
        "gems": "9k",
        "miel:piece1": 1,
    }.items():
        await game.give("Ann", asset, amount)
    for item in ("pet:lapin", "book:efficiency"):
        await game.give("Ann", item, 1)
    for line in (
        *("/rankup", "/enchant xp 3", "/enchant book", "/pet lapin"),
        *("/gear sword buy", "/mine buy", "/mine upgrade"),
    ):
        await ann.run(line)
    bought = await progress(game, "Ann")
    done = await roll_back(game)
    assert {one.kind for one in done.plan.progress} == {
        *("rank", "enchant", "books", "pets", "gear", "mine")
    }
    assert (await worth(game), await progress(game, "Ann")) == (before, had)
    await reverse(game, done)
    assert await progress(game, "Ann") == bought


async def test_a_reversal_refunds_what_the_player_has_bought_a_second_time(game):
    [ann] = await players(game, "Ann", Ann={"tokens": 9000})
    await ann.run("/enchant xp 3")
    cheated = await worth(game)
    done = await roll_back(game)
    await ann.run("/enchant xp 1")
    await reverse(game, done)
    assert (await worth(game), (await game.show("Ann")).perks) == (cheated, {"enchant:xp": 3})
    await roll_back(game)
    assert await worth(game) == {"Ann": {"tokens": 9000}}


async def test_lots_and_dropped_stacks_hide_nothing(game):
    ann, ben = await players(game, "Ann", "Ben")
    await game.give("Ann", "miel:rare", 9)
    await hand_over(ann, ben, "miel:rare", 4)
    await ann.run("/ah sell miel:rare 5 100")
    await ben.run("/ah sell miel:rare 4 100")
    await roll_back(game)
    assert (await worth(game), await game.sql("SELECT FROM listings")) == ({}, [])


async def test_an_order_is_kept_unless_the_moderator_says_otherwise(game):
    await players(game, "Ann")
    order = {"source": "shop", "reference": "1", "asset": "gems", "amount": "50"}
    await game.admin.call(GrantRequest(player="Ann", **order))
    assert (await preview(game)).kept_grants == {"gems": "50"}
    await refused("ALREADY", roll_back(game))
    await roll_back(game, with_grants=True)
    assert await worth(game) == {}


async def test_mining_that_was_spent_before_the_instant_stays(game):
    [ann] = await players(game, "Ann")
    await ann.enter()
    await ann.dig(10)
    await ann.run("/sell")
    game.clock.skip(1800)
    await ann.dig(2, x=9)
    await ann.items()
    game.clock.skip(1)
    assert (await preview(game, since="2040-05-20T10:30:02Z")).is_empty
    await ann.dig(7, x=5)
    plan = (await roll_back(game, since="10m")).plan
    assert plan.mining_since_ms == plan.since_ms - 1202_000
    assert await worth(game) == {"Ann": {"cookies": 10}}


async def test_nothing_is_taken_twice_by_a_take_an_undo_or_another_rollback(game):
    ann, _ = await players(game, "Ann", "Ben")
    await game.give("Ann", "cookies", 1000)
    await ann.run("/pay Ben 300")
    await ann.run("/pay Ben 200")
    last, first, _ = (await game.history("Ann")).transactions
    await game.admin.call(UndoRequest(player="Ann", transaction=last.id))
    await game.admin.call(TakeRequest(player="Ann", asset="cookies", amount="100"))
    await roll_back(game)
    assert await worth(game) == {}
    await refused("NOT_POSSIBLE", game.admin.call(UndoRequest(player="Ann", transaction=first.id)))
    await refused("ALREADY", roll_back(game, "Ben"))
    await refused("ALREADY", roll_back(game, since="3h"))


async def test_a_later_rollback_takes_only_what_is_new_and_is_reversed_first(game):
    [ann] = await players(game, "Ann")
    await ann.enter()
    await ann.dig(5)
    first = await roll_back(game)
    await ann.dig(3, x=5)
    second = await roll_back(game)
    assert second.plan.outcomes[0].changes["miel:common"] == "-3"
    await refused("NOT_POSSIBLE", reverse(game, first))
    await reverse(game, second)
    await reverse(game, first)
    assert await ann.items() == {"miel:common": 8}


async def test_a_repeat_and_a_second_rollback_at_once_have_one_outcome(game):
    await players(game, "Ann", Ann={"cookies": 50})
    await game.give("Ann", "cookies", 100)
    done = await successes(*(roll_back(game, request_id=f"rollback-{n % 2}") for n in range(4)))
    assert len(done) == 2
    assert done[0] == done[1]
    assert await worth(game) == {"Ann": {"cookies": 50}}
    assert len((await game.admin.call(pb.ListRollbacksRequest())).rollbacks) == 1


async def test_a_rollback_that_races_spending_leaves_nothing_behind(game):
    ann, ben, cy = await players(game, "Ann", "Ben", "Cy")
    await game.give("Ann", "cookies", 1000)
    await ann.run("/pay Ben 500")

    async def spend(payer, payee):
        for _ in range(12):
            await successes(payer.run(f"/pay {payee} 20"))

    await asyncio.gather(spend(ann, "Ben"), spend(ben, "Cy"), spend(cy, "Ann"), roll_back(game))
    assert await worth(game) == {}


async def test_someone_who_is_offline_is_told_when_they_join(game):
    ann, ben = await players(game, "Ann", "Ben")
    await game.give("Ann", "cookies", 70)
    await ann.run("/pay Ben 70")
    await ben.leave()
    await roll_back(game)
    _, why, what = news_of(await game.proxy.join("Ben", locale="fr_fr"))
    assert "Tu n'es accusé de rien" in why
    assert what.startswith("  Repris")
    assert len((await game.proxy.join("Ben")).joined.reply.texts) == 1


async def test_what_went_to_an_erased_player_is_owed_by_the_cheater(game):
    ann, _ = await players(game, "Ann", "Ben")
    await game.give("Ann", "cookies", 70)
    await ann.run("/pay Ben 30")
    await game.admin.call(ErasePlayerRequest(player="Ben"))
    done = await roll_back(game)
    assert await worth(game) == {"Ann": {"cookies": -30}}
    await game.admin.call(ErasePlayerRequest(player="Ann"))
    assert await worth(game) == {}
    await refused("NOT_POSSIBLE", reverse(game, done))


async def test_a_time_in_the_future_or_past_the_retention_is_refused_with_the_reason(game):
    await players(game, "Ann")
    for since, reason, cause in (
        ("2040-05-20 12:01", "NOT_POSSIBLE", "in the future: it is now 20 May 2040 at 12:00 CEST"),
        ("400d", "NOT_POSSIBLE", "before the ledger's retention, which starts on 21 May 2039"),
        ("", "BAD_USAGE", "neither a length of time nor a date"),
    ):
        refusal = await refused(reason, roll_back(game, since=since))
        assert cause in refusal.message
        assert refusal.faults[0].field == "since"


async def test_staff_preview_roll_back_and_reverse_from_the_game(game):
    ann, _, mod = await players(game, "Ann", "Ben", "Mod")
    await game.give("Ann", "cookies", 100)
    await ann.run("/pay Ben 40")
    await refused("FORBIDDEN", mod.run("/rollback Ann 1h confirm"))
    assert "Ann → Ben Payment" in await as_staff(mod, "/trace Ann 1 h")
    shown = await as_staff(mod, "/rollback Ann 1h leave Ben")
    assert "Ben loses nothing." in shown
    done = await as_staff(mod, f"{shown.rpartition('To do it: ')[2]} it was a macro")
    assert await worth(game) == {"Ann": {"cookies": -40}, "Ben": {"cookies": 40}}
    [entry, *_] = (await game.admin.call(GetLogRequest())).entries
    assert (entry.operator, entry.note) == ("game:Mod", "it was a macro")
    await refused("FORBIDDEN", as_staff(ann, done.rpartition(": ")[2]))
    await as_staff(mod, done.rpartition(": ")[2])
    assert await ann.cookies() == "60"
