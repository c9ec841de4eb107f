import re

import pytest
from playwright.async_api import expect

from minecake.admin.v1.access_pb2 import CreateKeyRequest
from minecake.admin.v1.books_pb2 import GetLogRequest
from minecake.admin.v1.endgame_pb2 import StartBoostRequest
from minecake.admin.v1.live_pb2 import StartEventRequest
from minecake.admin.v1.players_pb2 import GiveRequest
from minecake.admin.v1.social_pb2 import StartAirdropRequest
from minecake.v1.gang_pb2 import InviteToGangRequest
from minecake_tools.play.player import offline_uuid
from tests.browser.conftest import photograph
from tests.harness import configs
from tests.harness.configs import switched_on
from tests.harness.gangs import gang
from tests.harness.waiting import eventually


async def press(scope, name):
    page = getattr(scope, "page", scope)
    async with page.expect_navigation():
        await scope.get_by_role("button", name=name, exact=True).click()


async def fill(scope, fields):
    for label, value in fields.items():
        await scope.get_by_label(label, exact=True).fill(value)


async def save(page, why="because"):
    await fill(page.locator("#preview"), {"Why": why})
    await press(page, "Save")
    await expect(page.get_by_role("status")).to_have_text("Saved.")


def form(page, action):
    return page.locator(f"form:has(input[name=action][value={action}])").first


async def test_a_world_made_from_a_template_and_put_first_is_mined_and_crafted_in(game, log_in):
    page = await log_in(game)
    await page.get_by_role("link", name="Worlds").click()
    await page.get_by_label("Template").select_option("miel")
    await press(page, "Create")
    names = {"Key": "fraise", "French name": "Fraise", "English name": "Strawberry"}
    await fill(page, names | {"Common, in %": "99,5 %", "Radius, in blocks": "1 000"})
    await press(page, "Preview")
    await expect(page.locator("#preview")).to_contain_text("No world is regenerated.")
    await photograph(page, "new-world")
    await save(page, "summer")

    row = page.get_by_role("row").filter(has_text="Strawberry")
    await row.get_by_label("Place of Strawberry").select_option("1")
    await press(row, "Move")
    await photograph(page, "reorder")
    await save(page)
    await expect(page.get_by_role("row").nth(1)).to_contain_text("Strawberry")

    await eventually(lambda: all(r.config.current.version == 3 for r in game.runtimes.values()))
    bot = await game.player("Bot", world="fraise")
    for x in range(2):
        await bot.dig(40, x=x)
        game.clock.skip(3)
    assert "Crafted 1 × Honey Ingot" in await bot.says("/craft fraise:ingot1")
    assert ((await bot.items())["fraise:ingot1"], bot.space.radius) == (1, 1000)
    entry = (await game.admin.call(GetLogRequest())).entries[1]
    assert (entry.operator, entry.action, entry.note) == ("admin", "SaveWorld", "summer")


async def test_a_rate_change_regenerates_a_world_and_a_rename_does_not(game, log_in):
    alice, page = await game.player(world="miel"), await log_in(game)
    await page.goto("/worlds/miel")
    await fill(page, {"English name": "Nectar"})
    await press(page, "Preview")
    await expect(page.locator("#preview")).to_contain_text("No world is regenerated.")
    await save(page)
    assert (await game.worlds())["miel"].epoch == 1

    await page.get_by_role("link", name="Nectar").click()
    await fill(page, {"Rare, in %": "0,5 %"})
    await press(page, "Preview")
    await expect(page.locator("#preview")).to_contain_text("This regenerates Nectar")
    await expect(page.locator("#preview tr.changed").first).to_be_visible()
    await photograph(page, "preview")
    await page.locator("#preview").get_by_label("Why").fill("x")
    await fill(page, {"Rare, in %": "2"})
    await press(page, "Save")  # which is not what was previewed, so that comes first
    assert (await game.worlds())["miel"].epoch == 1
    await save(page)
    assert (await game.worlds())["miel"].settings["rates.rare"] == "2"
    await eventually(
        lambda: "Nectar was regenerated: you are back on the surface." in alice.notices()
    )


async def test_a_mistake_names_its_field_in_french_and_keeps_what_was_typed(game, log_in):
    page = await log_in(game, locale="fr-FR")
    await page.goto("/worlds/chocolat")
    await fill(page, {"Nom français": "Cacao", "Rayon, en blocs": "1,500", "Couleur": "marron"})
    await press(page, "Voir les conséquences")
    await expect(page.get_by_role("alert")).to_contain_text(
        "Rayon, en blocs : '1,500' peut vouloir dire 1.5 ou 1500"
    )
    await expect(page.get_by_label("Couleur")).to_be_focused()
    await expect(page.get_by_label("Nom français", exact=True)).to_have_value("Cacao")
    await photograph(page, "mistake")
    await fill(page, {"Rayon, en blocs": "1 500", "Couleur": "#123456", "Épique, en %": "0"})
    await press(page, "Voir les conséquences")
    await expect(page.get_by_role("alert")).to_contain_text(
        "Éclair ne pourrait jamais être atteint : il demande chocolat:epic, dont le taux est 0"
    )


async def test_the_second_of_two_editors_is_told_and_loses_nothing(game, log_in):
    ana, ben = [await log_in(game, name=name) for name in ("ana", "ben")]
    for page, change in ((ana, {"Radius, in blocks": "700"}), (ben, {"Jar, in Cookies": "2M"})):
        await page.goto("/worlds/miel")
        await fill(page, change)
        await press(page, "Preview")
    await save(ana)
    await fill(ben.locator("#preview"), {"Why": "bigger"})
    await press(ben, "Save")
    await expect(ben.get_by_role("alert")).to_contain_text("Someone else changed miel")
    await expect(ben.get_by_role("row").filter(has_text="radius")).to_contain_text("700")
    await press(ben, "Preview")
    await save(ben)
    settings = (await game.worlds())["miel"].settings
    assert (settings["radius"], settings["jar"]) == ("700", "2000000")


@pytest.mark.parametrize("role", ["viewer", "moderator"])
async def test_a_role_is_refused_what_it_may_not_do(game, log_in, role):
    alice, page = await game.player(holding={"cookies": 9}), await log_in(game, role)
    await expect(page.get_by_role("link", name="Access")).to_have_count(0)
    await page.goto("/players/Alice")
    await expect(page.get_by_role("button", name="Give")).to_have_count(int(role == "moderator"))
    await expect(page.get_by_text("Personal data")).to_have_count(0)
    for path in ("/access", "/csv/players"):
        assert (await page.goto(path)).status == 403

    await page.goto("/account")
    csrf = await page.locator("[name=csrf]").first.input_value()
    moderating = [
        ("/players/Alice", {"action": "move", "way": "take", "asset": "cookies", "amount": "1"}),
        ("/players/Alice", {"action": "rank", "rank": "muffin"}),
        ("/players/Alice", {"action": "undo", "transaction": "2"}),
        ("/players/Alice", {"action": "freeze", "frozen": "true"}),
        ("/", {"action": "start", "multiplier": "2", "minutes": "5"}),
        ("/", {"action": "stop", "id": "1"}),
    ]
    administering = [
        ("/players/Alice", {"action": "export"}),
        ("/players/Alice", {"action": "erase", "name": "Alice"}),
        ("/import", {"action": "import", "carried:a.csv": "eA=="}),
        ("/audit", {"action": "unpark", "id": "1"}),
        ("/worlds/miel", {"action": "regenerate"}),
        ("/configuration", {"action": "reload"}),
        ("/access", {"action": "add", "name": "eve", "role": "admin", "password": "x" * 12}),
        ("/access", {"action": "key", "name": "mine", "scopes": "access"}),
    ]
    switch = {
        "action": "switch",
        "key": "glace",
        "active": "true",
        "revision": (await game.worlds())["glace"].revision,
    }
    previewed = await page.request.post("/worlds", form=switch | {"csrf": csrf})
    digest = re.search(r'name="save" value="(\w+)"', await previewed.text())[1]
    administering.append(("/worlds", switch | {"save": digest}))
    for number, (path, fields) in enumerate(moderating + administering):
        sent = fields | {"csrf": csrf, "note": "trying", "request_id": f"r{number}"}
        may = role == "moderator" and number < len(moderating)
        assert (await page.request.post(path, form=sent)).status == (200 if may else 403), fields
    assert ((await alice.profile()).rank, await alice.cookies()) == (
        3 if role == "moderator" else 1,
        "9",
    )


async def test_a_moderators_day(game, log_in, tmp_path):
    alice, page = await game.player(), await log_in(game)
    await page.goto("/players")
    await expect(page.locator("[name=q]")).to_be_focused()
    await page.keyboard.type("ali\n")
    await page.get_by_role("link", name="Alice").click()
    await fill(form(page, "move"), {"Amount": "1 000,5"})
    await press(page, "Give")
    await expect(page.get_by_role("alert")).to_contain_text("Why: Say why")
    await fill(form(page, "move"), {"Why": "prize"})
    await press(page, "Give")
    assert await alice.cookies() == "1000.5"
    await page.locator("#history summary").click()
    await fill(form(page, "undo"), {"Why": "wrong Alice"})
    await press(form(page, "undo"), "Undo")
    assert await alice.cookies() == "0"

    sheet = tmp_path / "old server.csv"
    sheet.write_bytes(f"uuid;nom;solde\r\n{offline_uuid('Zoé')};Zoé;12,5\r\n".encode("cp1252"))
    await page.goto("/import")
    await page.get_by_label("CSV file").set_input_files(sheet)
    await press(page, "Check without importing")
    await photograph(page, "import")
    await fill(page, {"Why": "migration"})
    await press(page, "Import")
    await expect(page.get_by_role("status")).to_contain_text("Imported: 1.")
    assert (await game.show("Zoé")).balances["cookies"] == "12.5"

    await page.goto("/configuration")
    async with page.expect_download() as downloading:
        await page.get_by_role("link", name="inventory.yml").click()
    edited = tmp_path / "inventory.yml"
    edited.write_text((await (await downloading.value).path()).read_text().replace("300", "60"))
    await page.get_by_label("YAML files").set_input_files(edited)
    await press(page, "Preview")
    await save(page)
    await expect(
        page.get_by_role("row").filter(has_text="inventory.ground-seconds")
    ).to_contain_text("60")

    await page.goto("/")
    await game.player("Latecomer")
    await expect(page.locator("#online")).to_contain_text("Latecomer")


async def test_a_moderator_runs_a_boost_sets_an_enchant_and_removes_a_listing(game, log_in):
    alice, page = await game.player(holding={"miel:rare": 1}), await log_in(game, "moderator")
    await alice.run("/ah sell miel:rare 1 5")
    await page.goto("/players/Alice")
    await form(page, "enchant").get_by_label("Enchant").select_option("xp")
    await fill(form(page, "enchant"), {"Level": "10", "Why": "lost in the move"})
    await press(page, "Set an enchant")
    await page.goto("/systems")
    await form(page, "start").get_by_label("Gain").select_option("xp")
    await fill(form(page, "start"), {"Multiplier": "1,5", "Why": "weekend"})
    await form(page, "start").get_by_role("button").click()
    await page.locator("#listings summary").click()
    await fill(form(page, "remove"), {"Why": "scam"})
    await press(form(page, "remove"), "Remove")
    assert "XP × 1.8\n" in await alice.says("/multi")
    assert await alice.items() == {"miel:rare": 1}


async def test_a_moderator_renames_and_disbands_a_gang_and_runs_a_round(new_game, log_in):
    game = await new_game(switched_on("koth"), at="2027-06-01T09:00+02:00")
    [ada], page = await gang(game, "RUDE", "Ada"), await log_in(game, "moderator")
    await page.goto("/social")
    await page.locator("summary", has_text="Rename").click()
    await fill(form(page, "rename"), {"Name": "Les Sages", "Tag": "TOO LONG", "Why": "rude"})
    await press(page, "Rename")
    await expect(page.get_by_role("alert")).to_contain_text("Tag: A tag has 2 to 5")
    await fill(form(page, "rename"), {"Tag": "SAGE"})
    await press(page, "Rename")
    assert "[SAGE] Les Sages" in await ada.says("/gang info")

    await fill(form(page, "koth"), {"Why": "stream"})
    await press(page, "Start one now")
    assert "A KOTH is running" in await ada.says("/koth")
    await page.locator("summary", has_text="Disband").click()
    await fill(form(page, "disband"), {"Why": "again"})
    await press(page, "Disband")
    await expect(page.locator("#gangs")).to_contain_text("No gang.")


NASTY = "<img src=x onerror=alert(1)>"
PHONE = {"viewport": {"width": 375, "height": 740}, "locale": "fr-FR", "color_scheme": "dark"}


async def test_every_page_keeps_players_text_as_text_and_fits_a_phone(new_game, log_in):
    edits = ("worlds.yml", "jar: 1M", "jar: 9000"), configs.rates(60, 6, 1, "0.1")
    game = await new_game(*edits)
    names = [NASTY, "Camille", "Noah_77", "Léa", "xX_Sucre_Xx", "Maël"]
    miners = [await game.player(n, rank=8 - i, world="miel") for i, n in enumerate(names)]
    for hour in range(14):
        for number, miner in enumerate(miners[: 2 + hour * 7 % 5]):
            swings = [
                miner.at(12 * number - 30 + hour // 3 * 2, 315, 5 * hour - 40 + z) for z in range(6)
            ]
            await game.proxy.send(*swings)
            await miner.run("/sell")
        await game.give("Léa", "cookies", 40 * (hour % 3) + 1)
        game.clock.skip(3600)
    await game.admin.call(GiveRequest(player=NASTY, asset="cookies", amount="5", note=NASTY))
    await miners[0].run("/pay Camille 2")
    await game.proxy.send(*(miners[1].at(0, 315 - y, 0, yaw=90) for y in range(0, 90, 3)))
    await game.place(miners[1], 0.5, 228, 0.5)
    await miners[1].enter()
    await game.admin.call(
        StartEventRequest(world="miel", multiplier="2", minutes="45", note="Noël")
    )
    await game.admin.call(CreateKeyRequest(name="site-de-vote", scopes=["read", "players"]))
    await game.enchant(NASTY, xp=12, dynamite=5)
    await game.give(NASTY, "vial:xp2", 3)
    await miners[0].run("/ah sell vial:xp2 2 40 gems")
    await game.admin.call(StartBoostRequest(gain="tokens", multiplier="2", minutes="30"))
    await game.apply(switched_on("koth"), switched_on("airdrops"), switched_on("seasons"), *edits)
    await game.give("Camille", "cookies", "400k")
    for line in ("/gang create <b> <script>Les Éclairs", "/gang deposit 1500", "/mine buy"):
        await miners[1].run(line)
    await miners[1].call(InviteToGangRequest, player=NASTY)
    await miners[0].run("/gang join <b>")
    await miners[1].run("/gear arc buy")
    await game.admin.call(StartAirdropRequest())

    showing_it = [
        "",
        "players",
        f"players/{offline_uuid(NASTY)}",
        "players/Camille",
        "economy",
        "systems",
        "social",
        "log",
    ]
    others = [
        "map",
        "map?view=side",
        "worlds",
        "worlds/miel",
        "audit",
        "configuration",
        "configuration/history",
        "access",
        "account",
        "players/nobody",
    ]
    for size, options in {"desk": {}, "phone": PHONE}.items():
        page = await log_in(game, name=size, **options)
        for path in showing_it + others:
            assert (await page.goto(f"/{path}")).status == (404 if "nobody" in path else 200)
            if path == "audit":
                await press(page, "Run the audit" if size == "desk" else "Lancer l'audit")
            await photograph(page, f"{size}-{re.sub(r'[^a-zA-Z]+', '-', path)[:20] or 'overview'}")
            assert (NASTY in await page.inner_text("main")) == (path in showing_it), path
            assert await page.locator("img[src=x]").count() == 0
            assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
            fields = page.locator("input:not([type=hidden]), select")
            assert await fields.evaluate_all("all => all.every(one => one.labels.length)"), path
