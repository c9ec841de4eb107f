"""Every page of a busy game is walked in French, on a desk and on a phone."""

import functools
import re
from pathlib import Path

import minecake_admin
from minecake.admin.v1.access_pb2 import CreateKeyRequest, KeyLimits
from minecake.admin.v1.calendar_pb2 import PlanEntryRequest
from minecake.admin.v1.endgame_pb2 import StartBoostRequest
from minecake.admin.v1.live_pb2 import StartEventRequest
from minecake.admin.v1.moderation_pb2 import BanPlayerRequest, RollBackRequest
from minecake.admin.v1.players_pb2 import (
    ErasePlayerRequest,
    FreezeRequest,
    GiveRequest,
    SetRankRequest,
    UndoRequest,
)
from minecake.admin.v1.social_pb2 import StartAirdropRequest, StartKothRequest
from minecake.text.translations import load_translations
from minecake.v1.gang_pb2 import InviteToGangRequest
from minecake.v1.vault_pb2 import CreditRequest
from minecake_admin.console.cards import pages_of_features
from minecake_admin.console.pages import PAGES
from minecake_tools.play.player import offline_uuid
from minecake_tools.services import SCHEMA
from minecake_tools.stack.ports import free_port
from tests.browser.actions import PHONE, press
from tests.browser.conftest import photograph
from tests.harness import configs, outside
from tests.harness.configs import switched_on
from tests.harness.outside import (
    SITES,
    VOTE_TOKEN,
    VoteSite,
    confirm,
    package,
    revoke,
    take_commands,
)

ROOT = Path(minecake_admin.__file__).parents[2]
NASTY = "<img src=x onerror=alert(1)>"
LINK = "https://exemple.test/" + "0123456789" * 16
FORTUNE = "987654321012.345"
SHOWING_NASTY = [
    *("/", "/players", f"/players/{offline_uuid(NASTY)}", "/players/Camille"),
    *("/economy", "/economy?days=7", "/systems", "/social", "/log"),
    *("/orders", "/calendar", "/integrations"),
    *("/moderation", "/trace?player=Camille&since=2d", "/rollback?player=Camille&since=2d"),
]
OTHERS = [
    *("/map", "/map?view=side", "/worlds", "/worlds/miel", "/new-world", "/import", "/audit"),
    *("/configuration", "/configuration/history", "/configuration/history?version=2"),
    *("/access", "/account", "/login", "/gangs/8", "/engagement", "/engagement?days=7"),
]
MISSING = ["/players/personne", "/nulle-part"]

# What is read or announced, apart from code and from what players named.
WORDING = """() => {
    const page = document.body.cloneNode(true);
    page.querySelectorAll("code, pre, [lang=en]").forEach(one => one.remove());
    const texts = [...page.querySelectorAll("*")].flatMap(one => [
        ...[...one.childNodes].filter(node => node.nodeType === 3).map(node => node.data),
        ...["aria-label", "alt", "data-label"].map(name => one.getAttribute(name) ?? ""),
    ]);
    return [document.title, ...texts].join(" ");
}"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".card, .scroll, dd")]
    .filter(one => one.scrollWidth > one.clientWidth + 1)
    .map(one => one.innerText.slice(0, 60))"""
BROKEN_AMOUNTS = r"""() => {
    const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        for (const amount of texts.currentNode.data.matchAll(/\d{1,3}(\s\d{3})+(,\d+)?/g)) {
            if (texts.currentNode.parentElement.closest("pre")) continue;
            const range = new Range();
            range.setStart(texts.currentNode, amount.index);
            range.setEnd(texts.currentNode, amount.index + amount[0].length);
            const lines = new Set([...range.getClientRects()].map(box => box.top));
            if (lines.size > 1) broken.push(amount[0]);
        }
    }
    return broken;
}"""
UNLABELLED = """() => [
    ...[...document.querySelectorAll("input:not([type=hidden]), select")]
        .filter(field => !field.labels.length),
    ...[...document.querySelectorAll("td")].filter(cell => {
        const heading = cell.closest("table").rows[0].cells[cell.cellIndex];
        return cell.checkVisibility() && heading.textContent && !heading.checkVisibility()
            && getComputedStyle(cell, "::before").content !== `"${heading.textContent}"`;
    }),
].map(one => one.outerHTML)"""


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def french_names(tree):
    """Yield what a configuration calls things in French."""
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        if isinstance(value, dict | list):
            yield from french_names(value)
        elif key in ("fr", "name"):
            yield str(value)


def english_only(game):
    """Return the words of the manual that no French text uses."""
    pairs = [*ROOT.glob("services/**/texts/console.yml"), *ROOT.glob("services/**/texts.yml")]
    french = [
        *load_translations(*pairs)["fr"].templates.values(),
        *french_names(game.runtimes["admin"].config.current.trees),
        *(line.partition(": ")[2] for line in (ROOT / "config/texts/fr.yml").open()),
    ]
    without_markup = re.sub(r"<[^>]*>|\{[\w-]*\}", " ", " ".join(french))
    manual = " ".join(page.read_text() for page in ROOT.glob("docs/*.md"))
    neutral = f"{NASTY} {LINK} <script> Camille MineCake survival UTC II III IV Md"
    return words(manual) - words(f"{without_markup} {neutral}")


async def busy_game(new_game):
    edits = ("worlds.yml", "jar: 1M", "jar: 9000"), configs.rates(60, 6, 1, "0.1")
    edits += package('kit: {name: Trousse, gives: {gems: 5}, console: "kit {name}"}'), SITES
    port = free_port()
    others = {
        "MINECAKE_VOTIFIER_TOKENS": f"default={VOTE_TOKEN}",
        "MINECAKE_VOTIFIER_PORT": str(port),
        "MINECAKE_WEBHOOK_URLS": f"staff=http://127.0.0.1:{free_port()}",
    }
    game = await new_game(*edits, at="2040-05-20T07:10Z", others=others)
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
    on = map(switched_on, ("koth", "airdrops", "seasons", *configs.GUIDANCE))
    await game.apply(*on, *edits)
    await game.give("Camille", "cookies", "400k")
    for line in ("/gang create <b> <script>Les Éclairs", "/gang deposit 1500", "/mine buy"):
        await miners[1].run(line)
    await miners[1].call(InviteToGangRequest, player=NASTY)
    await miners[0].run("/gang join <b>")
    await game.give("Camille", "tokens", "15k")
    for line in ("/gear arc buy", "/gear sword buy", "/enchant xp", "/mine upgrade"):
        await miners[1].run(line)
    await game.admin.call(StartAirdropRequest())
    await game.admin.call(StartKothRequest())
    await game.admin.call(SetRankRequest(player="Maël", rank="muffin", note=LINK))
    await game.admin.call(FreezeRequest(player="Maël", frozen=True, note="triche"))
    await game.admin.call(GiveRequest(player="Camille", asset="cookies", amount=FORTUNE, note=LINK))
    await miners[1].run("/pay Noah_77 1500")
    payment = (await game.history("Camille")).transactions[0].id
    await game.admin.call(UndoRequest(player="Camille", transaction=payment, note="erreur"))
    await miners[1].run("/pay xX_Sucre_Xx 10")
    await game.admin.call(ErasePlayerRequest(player="xX_Sucre_Xx", note="à sa demande"))
    await game.admin.call(BanPlayerRequest(player="Léa", length="7j", note=NASTY))
    await game.admin.call(RollBackRequest(player="Léa", since="2j", note="triche"))
    for minute in range(7):
        await miners[2].dig(40, x=100 + 9 * minute)
        game.clock.skip(60)
    await game.run_jobs("mining", "progression")
    await sell_and_plan(game, VoteSite(game, port))
    return game


async def sell_and_plan(game, site):
    grant = functools.partial(outside.grant, source="boutique")
    await grant(game, "package:vip", player="Camille", reference=LINK[:128])
    await grant(game, "package:kit", 2, NASTY, reference="2")
    await grant(game, "cookies", FORTUNE, "Inconnue", reference="3", pending=True)
    await grant(game, "package:oubli", 1, "Camille", reference="4", pending=True)
    await grant(game, "gems", 5, "Noah_77", reference="5")
    await revoke(game, "5", "boutique")
    await revoke(game, "6", "boutique")
    await confirm(game.proxy, failed={(await take_commands(game.proxy))[0].id: LINK})
    await site.vote("Camille")
    await site.vote(NASTY, "ailleurs.example")
    limits = KeyLimits(assets=["cookies"], max_amount="5k", max_daily="1M")
    key = await game.admin.call(CreateKeyRequest(name="banque", scopes=["vault"], limits=limits))
    await game.proxy.api.call(CreditRequest(vault_key=key.key, player="Noah_77", amount="1500"))
    period = {"multiplier": "2", "minutes": "90", "at": "samedi 18h"}
    for fields in (
        {"kind": "announcement", "text": NASTY, "every": "45min", "until": "2040-05-23"},
        {"kind": "event", "every": "samedi, dimanche", **period},
        {"kind": "boost", "gain": "tokens", **period},
    ):
        await game.admin.call(PlanEntryRequest(**fields))
    await game.run_jobs("social", "social")


def test_the_walk_has_every_page():
    walked = [path.partition("?")[0] for path in SHOWING_NASTY + OTHERS]
    for page in (*PAGES, *pages_of_features(SCHEMA.registry)):
        pattern = re.sub(r"\{.*\}", ".+", page.path)
        assert page.path.startswith("/csv/") or any(re.fullmatch(pattern, p) for p in walked)


async def test_every_page_is_french_and_labelled_fits_and_keeps_text_as_text(new_game, log_in):
    game = await busy_game(new_game)
    english = english_only(game)
    assert {"amount", "the", "player"} <= english
    faults = {}
    for size, options in {"bureau": {"locale": "fr-FR"}, "mobile": PHONE}.items():
        page = await log_in(game, name=size, **options)
        for path in SHOWING_NASTY + OTHERS + MISSING:
            assert (await page.goto(path)).status == (404 if path in MISSING else 200), path
            if path == "/audit":
                await press(page, "Lancer l'audit")
            name = f"{size}-{re.sub(r'[^a-zA-Z]+', '-', path[1:])[:30] or 'overview'}"
            await photograph(page, name)
            await page.locator("details").evaluate_all("all => all.forEach(d => d.open = true)")
            if await page.locator("details").count():
                await photograph(page, f"{name}-open")
            assert (NASTY in await page.inner_text("main")) == (path in SHOWING_NASTY), path
            assert await page.locator("img[src=x]").count() == 0
            wording = await page.evaluate(WORDING)
            found = {
                "English": sorted(words(wording) & english),
                "empty brackets": re.findall(r"\w+ \(\s*\)", wording),
                "too wide": await page.evaluate(TOO_WIDE),
                "broken amounts": await page.evaluate(BROKEN_AMOUNTS),
                "unlabelled": await page.evaluate(UNLABELLED),
            }
            faults |= {(size, path, kind): what for kind, what in found.items() if what}
    assert not faults, "\n".join(map(str, faults.items()))
