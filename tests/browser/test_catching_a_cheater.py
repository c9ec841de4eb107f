"""A moderator goes from a lead to a finished rollback, and back."""

from playwright.async_api import expect

from tests.browser.actions import fill, form, press, unfold
from tests.browser.conftest import photograph
from tests.harness import configs
from tests.harness.gangs import gang
from tests.harness.moderation import MORNING, afternoon, trade, worth


async def cheaters_afternoon(new_game):
    game = await new_game(configs.ALL_COMMON, at=MORNING)
    [ben] = await gang(game, "CRM", "Ben")
    cy = await game.player("Cy", holding={"cookies": 50})
    ann = await game.player("Ann", holding={"tokens": 500}, world="miel")
    afternoon(game)
    for minute in range(7):
        await ann.dig(40, x=2 * minute)
        game.clock.skip(60)
    await ann.run("/enchant xp 1")
    await ann.run("/sell miel:common 200")
    await ann.run("/pay Ben 150")
    await ben.run("/gang deposit 100")
    await trade(ann, cy, "miel:common", 10, 20)
    await game.run_jobs("mining", "progression")
    return game


async def test_from_a_lead_to_a_finished_rollback(new_game, log_in):
    game = await cheaters_afternoon(new_game)
    cheated = await worth(game)
    page = await log_in(game, "moderator", timezone_id="Europe/Paris")
    await page.get_by_role("link", name="Moderation").click()
    lead = page.locator("article", has_text="Steady as a machine")
    await expect(lead).to_contain_text("Made 40 swings a minute, to within 0, for 7 min.")
    await expect(lead.locator("svg rect")).to_have_count(7)
    await photograph(page, "leads")

    await lead.get_by_role("link", name="Follow the money").click()
    await photograph(page, "trace")
    await page.locator("#graph").get_by_role("link", name="Bank of [CRM]").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Bank of [CRM] The CRM gang")
    await page.go_back()
    await page.locator("#graph").get_by_role("link", name="Ann").click()
    await fill(form(page, "ban"), {"Length": "7 days", "Why": "Mining macro"})
    await press(page, "Ban")
    await expect(page.get_by_role("status")).to_have_text("The player is banned.")

    await page.get_by_role("link", name="Roll back").click()
    await fill(page, {"Since": "2040-05-20 13:00"})
    await press(page, "Update the preview")
    await expect(page.get_by_role("alert")).to_contain_text("is in the future")
    await fill(page, {"Since": "2040-05-20 12:00"})
    await press(page, "Update the preview")
    cys = page.get_by_role("row").filter(has_text="trade at a fair price")
    await expect(cys).to_contain_text("loses nothing")
    await cys.get_by_label("Undo their trades").check()
    await expect(form(page, "roll-back").get_by_role("button", name="Roll back")).to_be_disabled()
    await press(page, "Update the preview")
    await photograph(page, "rollback")
    assert await worth(game) == cheated
    await fill(form(page, "roll-back"), {"Why": "Mining macro"})
    await press(page, "Roll back")
    await expect(page.get_by_role("status")).to_have_text("The gains are taken back.")
    assert await worth(game) == {"Ann": {"tokens": 500}, "Cy": {"cookies": 50}}
    await expect(page.locator("#bans")).to_contain_text("Mining macro")

    await unfold(page.locator("#rollbacks"), "Reverse")
    await fill(form(page, "reverse"), {"Why": "It was a person"})
    await press(page, "Reverse")
    assert await worth(game) == cheated
    await unfold(lead, "Dismiss")
    await fill(form(page, "dismiss"), {"Why": "It was a person"})
    await press(page, "Dismiss")
    await expect(page.locator("#leads")).to_contain_text("No lead.")


async def test_a_viewer_sees_a_preview_but_cannot_carry_it_out(new_game, log_in):
    page = await log_in(await cheaters_afternoon(new_game), "viewer")
    await page.goto("/rollback?player=Ann&since=1h")
    await expect(page.get_by_role("row").filter(has_text="Ben")).to_contain_text("gift")
    await expect(form(page, "roll-back")).to_have_count(0)


async def test_a_moderator_freezes_and_corrects_a_gangs_bank(new_game, log_in):
    game = await cheaters_afternoon(new_game)
    page = await log_in(game, "moderator")
    await page.goto("/social")
    await page.get_by_role("link", name="See the bank").click()
    await fill(form(page, "freeze"), {"Why": "inquiry"})
    await press(page, "Freeze")
    await fill(form(page, "take"), {"Amount": "60", "Why": "laundered"})
    await press(page, "Take")
    await expect(page.locator(".lead")).to_contain_text("frozen")
    assert (await worth(game))["CRM"] == {"cookies": 40}
