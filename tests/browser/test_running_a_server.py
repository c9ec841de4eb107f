"""The owner sells, refunds and plans from the console, in French."""

from playwright.async_api import expect

from minecake.admin.v1.access_pb2 import ListAccessRequest
from minecake.runtime import api_keys
from tests.harness.outside import orders


async def send(form, button, **fields):
    for name, value in (fields | {"note": "essai"}).items():
        field = form.locator(f"[name={name}]")
        await (field.select_option if name == "asset" else field.fill)(value)
    await form.get_by_role("button", name=button, exact=True).click()


def form_of(page, action):
    return page.locator(f"form:has([name=action][value={action}])")


async def test_an_order_is_recorded_assigned_revoked_and_restored(game, log_in):
    await game.player("Camille")
    page = await log_in(game, locale="fr-FR")
    await page.goto("/orders")
    fields = {"player": "Camile", "asset": "package:vip", "reference": "17"}
    await send(form_of(page, "grant"), "Enregistrer", **fields)
    await expect(page.locator("#orders")).to_contain_text("1 achat attend son joueur.")

    await page.locator("summary", has_text="Attribuer").click()
    await send(form_of(page, "assign"), "Attribuer", player="Personne")
    await expect(page.get_by_role("alert")).to_contain_text("Aucun joueur ne s'appelle Personne")
    await send(form_of(page, "assign"), "Attribuer", player="Camille")
    await expect(page.locator("#orders td .tag")).to_have_text("livré")
    for action, label, state in (
        ("revoke", "Annuler l'achat", "annulé"),
        ("restore", "Rétablir", "livré"),
    ):
        await page.locator("summary", has_text=label).click()
        await send(form_of(page, action), label)
        await expect(page.locator("#orders td .tag")).to_have_text(state)
    assert [line.player_name for line in await orders(game)] == ["Camille"]
    assert "vip" in (await game.show("Camille")).grades


async def test_a_weekend_is_planned_and_cancelled(new_game, log_in):
    game = await new_game(at="2040-01-05T10:00Z")
    page = await log_in(game, locale="fr-FR")
    await page.goto("/calendar")
    await page.locator("summary", has_text="Un événement").click()
    await send(form_of(page, "event"), "Programmer", at="samedi 18h", every="souvent")
    await expect(page.locator("#event-every-about")).to_contain_text("n'est pas une fréquence")
    await send(form_of(page, "event"), "Programmer", every="semaine")
    await expect(page.locator("#days h3")).to_have_text(
        ["samedi 7 janv. 2040", "samedi 14 janv. 2040"]
    )
    await page.locator("summary", has_text="Retirer").click()
    await send(form_of(page, "cancel"), "Retirer")
    await expect(page.locator("#days")).to_contain_text("Rien n'est prévu.")


async def test_a_limited_key_is_shown_once_and_works(game, log_in):
    page = await log_in(game, locale="fr-FR")
    await page.goto("/access")
    await page.check("#key-scopes-grants")
    fields = {"name": "site", "assets": "Clé de vote, package:vote", "max_daily": "1 000"}
    await send(form_of(page, "key"), "Créer", **fields)
    key = await page.locator(".banner pre").inner_text()
    [listed] = (await game.admin.call(ListAccessRequest())).keys
    assert (listed.limits.assets, listed.limits.max_daily) == (["key:vote", "package:vote"], "1000")
    async with game.runtimes["admin"].database.connection() as connection:
        assert (await api_keys.with_secret(connection, key.encode())).name == "site"
