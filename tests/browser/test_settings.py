"""An operator changes settings in the console, while players have something to lose."""

from playwright.async_api import expect

from minecake.admin.v1.catalogue_pb2 import Applied
from tests.admin.catalogue import test_worlds
from tests.browser.actions import PHONE, fill, form, press, save
from tests.browser.conftest import photograph
from tests.harness import configs

DEARER = "ranks.yml", "cookies: 2 500", "cookies: 3 000"


async def test_discarding_a_world_that_is_played_needs_a_preview_and_force(game, log_in):
    await test_worlds.save(game, "fraise", {"name": "Fraise", "template": "miel", "active": "off"})
    await game.player(holding={"fraise:rare": 3})
    page = await log_in(game)
    await page.goto("/configuration")
    await page.get_by_label("Drop the console's changes").check()
    await press(page, "Reload")
    await expect(page.locator("#preview")).to_contain_text("ceases to exist, but is held by Alice.")
    await fill(page.locator("#preview"), {"Why": "tidying"})
    await press(page, "Save")
    await expect(page.get_by_role("alert")).to_contain_text("Nothing was changed")
    assert "fraise" in await game.worlds()
    await photograph(page, "stranding")

    await page.get_by_label("Force this change").check()
    await save(page)
    await game.running(Applied(version=3))
    await page.goto("/players/Alice")
    await form(page, "move").locator("select").select_option(label="fraise:rare (no longer exists)")
    await fill(form(page, "move"), {"Amount": "3", "Why": "gone"})
    await press(page, "Take")
    assert not (await game.show("Alice")).items


async def test_the_history_shows_differences_and_goes_back_after_a_preview(game, log_in):
    await game.apply(DEARER, note="<b>trop</b> facile")
    page = await log_in(game, **PHONE)
    await page.goto("/configuration")
    await page.get_by_role("link", name="Historique").click()
    await expect(page.locator("tbody tr").first).to_contain_text("<b>trop</b> facile")
    await page.get_by_role("link", name="Différences").click()
    await expect(page.locator("#differences")).to_contain_text("ranks.ranks.biscuit.cookies")
    await photograph(page, "history")

    await press(page, "Revenir à cette version")
    await expect(page.locator("#preview")).to_contain_text("Le rang Biscuit coûte 2 500 Cookies")
    await game.apply(DEARER, ("inventory.yml", "max-dropped: 100", "max-dropped: 7"))
    await fill(page.locator("#preview"), {"Motif": "trop cher"})
    await press(page, "Enregistrer")
    await expect(page.get_by_role("alert")).to_contain_text("a changé depuis cet aperçu")
    await expect(page.locator("#preview")).to_contain_text("inventory.max-dropped")
    await photograph(page, "going-back")
    await press(page, "Enregistrer")
    await expect(page.locator("tbody tr").first).to_contain_text("Retour à la version 1")


async def test_the_consoles_own_zip_is_imported_and_mistakes_are_told_in_french(
    game, log_in, tmp_path
):
    page = await log_in(game, locale="fr-FR")
    await page.goto("/configuration")
    async with page.expect_download() as downloading:
        await page.get_by_role("link", name="Tout, en zip").click()
    await (await downloading.value).save_as(archive := tmp_path / "minecake-config (1).zip")
    await game.apply(DEARER)
    await page.locator("[type=file]").set_input_files(archive)
    await press(page, "Voir les conséquences")
    await expect(page.locator("#preview")).to_contain_text("ranks.yml a changé depuis ce télé")
    await fill(page.locator("#preview"), {"Motif": "hier"})
    await press(page, "Enregistrer")
    await expect(page.get_by_role("status")).to_have_text("Enregistré.")

    coloured = configs.edited(("ranks.yml", "name: Biscuit", "name: &6Biscuit Doré"))["ranks.yml"]
    (copy := tmp_path / "ranks - Copie.yml").write_bytes(coloured)
    await page.locator("[type=file]").set_input_files(copy)
    await press(page, "Voir les conséquences")
    await expect(page.get_by_role("alert")).to_contain_text(
        "ranks.yml:15: ranks[1].name: YAML supp"
    )
    await expect(page.get_by_role("alert")).to_contain_text('écrivez "Biscuit Doré"')

    await page.goto("/worlds")
    await press(page.locator("tbody tr").first, "Éteindre")
    await expect(page.get_by_role("alert")).to_contain_text("allumez-en d'abord un autre")
