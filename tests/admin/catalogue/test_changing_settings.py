"""Every change of settings is checked against what players hold, and says what it does."""

import io
import zipfile

import pytest

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.admin.v1.players_pb2 import TakeRequest
from minecake.v1.auction_pb2 import BuyListingRequest, SearchListingsRequest
from minecake.v1.inventory_pb2 import DropRequest
from tests.admin.catalogue.test_worlds import edit, reorder, save
from tests.harness import configs
from tests.harness.waiting import eventually, refused

FRAISE = {"name": "Fraise", "template": "miel", "required-rank": "miette", "active": "on"}
NO_CAKE = "ranks.yml", ", cake: 1", ""
DEARER = "ranks.yml", "cookies: 2 500", "cookies: 3 000"


def said(answer, language="en"):
    return [one.texts[language] for one in answer.consequences]


async def preview(game, **change):
    return await game.admin.call(pb.PreviewChangeRequest(**change))


async def exported(game):
    files = (await game.admin.call(pb.ExportConfigRequest())).files
    return {name: text.encode() for name, text in files.items()}


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as folder:
        for name, content in files.items():
            folder.writestr(name, content)
    return archive.getvalue()


async def test_renaming_a_worlds_key_is_refused_saying_who_holds_what(game):
    ann = await game.player("Ann", rank=4, holding={"chocolat:rare": 5, "cookies": "1M"})
    for line in ("/ah sell chocolat:rare 2 100", "/mine buy", "/mine compose chocolat"):
        await ann.run(line)
    await ann.call(DropRequest, item="chocolat:rare", count=1)
    await ann.enter("chocolat")

    refusal = await refused("UNCONFIRMED", game.apply(*configs.CHOCOLAT_RENAMED))
    for sentence in (
        "(chocolat:rare) ceases to exist, but is held by Ann.",
        "(chocolat:rare) ceases to exist, but is being auctioned by Ann: those lots are withdrawn.",
        "(chocolat:rare) ceases to exist, but lies on the ground, dropped by Ann.",
        "Chocolate (chocolat) ceases to exist, but the private mine of Ann is made of it.",
        "The game ejects Ann from Chocolate, back to the hub.",
    ):
        assert sentence in refusal.message
    assert (await game.admin.call(pb.ExportConfigRequest())).version == 1

    await game.apply(*configs.CHOCOLAT_RENAMED, force=True)
    for line in ("/inventory", "/history", "/ah", "/mine", "/mine compose", "/mine compose miel"):
        await ann.run(line)


@pytest.mark.parametrize(
    ("item", "edits"),
    [("chocolat:rare", configs.CHOCOLAT_RENAMED), ("pet:lapin", configs.NO_RABBIT)],
)
async def test_once_forced_lots_are_withdrawn_and_staff_can_see_and_take_the_items(
    game, item, edits
):
    ann = await game.player("Ann", holding={item: 2})
    ben = await game.player("Ben", holding={"cookies": 100})
    await ann.run(f"/ah sell {item} 2 100")
    [lot] = (await ben.call(SearchListingsRequest)).listings
    await refused("UNCONFIRMED", game.apply(*edits))

    await game.apply(*edits, force=True)
    await refused("GONE", ben.call(BuyListingRequest, id=lot.id))
    await eventually(lambda: any(item in notice for notice in ann.notices()))
    assert ((await game.show("Ann")).items, await ben.cookies()) == ({item: 2}, "100")
    assert (await game.admin.call(TakeRequest(player="Ann", asset=item, amount="1"))).balance == "1"
    await game.running((await game.admin.call(pb.RollBackConfigRequest(version=1))).applied)
    assert (await ann.items(), await game.audit()) == ({item: 1}, [])


async def test_what_players_have_bought_counts_as_held(game):
    rich = {"cookies": "10M", "tokens": "1M", "pet:lapin": 1}
    ada = await game.player("Ada", holding=rich)
    await game.enchant("Ada", jump_boost=2)
    for line in (
        "/pet lapin",
        "/gear epee buy",
        "/gear epee enchant tranchant",
        "/mine buy",
        "/mine upgrade",
    ):
        await ada.run(line)
    edits = (
        *configs.NO_RABBIT,
        ("enchants.yml", "  jump_boost:", "  leap:"),
        ("gear.yml", "      tranchant:", "      affute:"),
        ("mines.yml", "[32, 40, 48, 56, 64]", "[32]"),
    )
    files = configs.edited(*game.base, *edits)
    found = (await preview(game, folder=pb.ApplyConfigRequest(files=files))).consequences
    assert sorted(one.texts["en"] for one in found if one.strands) == [
        "A private mine stops at level 1, already passed by Ada.",
        "Chocolate Bunny ceases to exist, but is owned by Ada.",
        "Jump Boost ceases to exist, but is owned by Ada.",
        "Keen Edge (Sword) ceases to exist, but is owned by Ada.",
    ]


async def test_what_nobody_holds_can_be_removed(game):
    await game.player(holding={"miel:rare": 1})
    applied = await game.apply(*configs.CHOCOLAT_RENAMED, *configs.NO_RABBIT)
    assert "The world Chocolate (chocolat) is deleted." in said(applied)
    [macaron] = [sentence for sentence in said(applied) if "Macaron costs" in sentence]
    assert "Fountain (cacao:piece3), instead of" in macaron


async def test_every_way_of_dropping_a_played_world_is_refused_even_before_gains_are_settled(
    new_game,
):
    game = await new_game(configs.ALL_COMMON, NO_CAKE)
    older = await exported(game)
    await save(game, "fraise", FRAISE)

    async def is_open():
        return (await game.worlds())["fraise"].epoch

    await eventually(is_open)
    alice = await game.player(world="fraise")
    await game.stop("economy")
    await alice.dig(3)

    imported = {"worlds.yml": older["worlds.yml"]}
    for way, request in {
        "reload": pb.ReloadConfigRequest(overwrite=True),
        "folder": pb.ApplyConfigRequest(files=older, overwrite=True),
        "files": pb.ImportConfigRequest(files=imported, previewed_version=2),
        "rollback": pb.RollBackConfigRequest(version=1),
    }.items():
        held = "(fraise:common) ceases to exist, but is held by Alice."
        assert held in said(await preview(game, **{way: request}))[0], way
        assert held in (await refused("UNCONFIRMED", game.admin.call(request))).message, way


async def test_moving_a_world_first_says_who_is_ejected_and_what_ranks_then_cost(game):
    await game.player(world="miel")
    revision = (await game.admin.call(pb.ListWorldsRequest())).order_revision
    order = ["chocolat", "miel", "cookie", "glace", "caramel"]
    seen = await preview(game, order=pb.ReorderWorldsRequest(order=order, order_revision=revision))
    assert said(seen)[:4] == [
        "The game ejects Alice from Honey, back to the hub.",
        "Honey closes to Alice, for lack of the rank.",
        "Chocolate opens at the rank Miette, instead of Cupcake.",
        "Honey opens at the rank Cupcake, instead of Miette.",
    ]
    assert said(seen, "fr")[4].startswith("Le rang Biscuit coûte 2")
    assert "Pain d'épices" in said(seen, "fr")[4].partition("au lieu de")[2]
    assert said((await reorder(game, *order)).applied) == said(seen)


async def test_switching_a_world_off_says_to_switch_another_on_first(game):
    for world in ("miel", "chocolat", "cookie"):
        off = await edit(game, world, {"active": "off"})
        refusal = await refused("INVALID_CONFIG", game.admin.call(off))
        assert all("switch another on first" in fault.cause for fault in refusal.faults)

    await save(game, "glace", {"active": "on"})
    await game.player(rank=6, world="cookie")
    applied = await save(game, "cookie", {"active": "off"})
    assert said(applied)[0] == "The game ejects Alice from Cookie Dough, back to the hub."
    assert "rank-price" in {one.kind for one in applied.consequences}


async def test_prices_gates_and_switches_are_put_in_sentences(game):
    applied = await game.apply(
        DEARER,
        ("systems.yml", "pets: on", "pets: off"),
        ("boosts.yml", "{3: fraisier}", "{3: muffin}"),
        ("shop.yml", "price: 200,", "price: 250,"),
        ("ranks.yml", "name: Muffin", "name: Moelleux"),
    )
    assert [sentence.replace("\u202f", " ").replace(",0", " 0") for sentence in said(applied)] == [
        "The system pets is switched off. What players have in it is kept.",
        "Cookie Vial III opens at the rank Moelleux, instead of Fraisier.",
        "The rank Biscuit costs 3 000 Cookies and 1 × Gingerbread,"
        " instead of 2 500 Cookies and 1 × Gingerbread.",
        "Efficiency Book costs 250 Gems, instead of 200 Gems.",
    ]


@pytest.mark.parametrize(
    "name",
    ["ranks - Copie.yml", "Copy of Ranks (2).YAML", "ranks.yml.txt", "C:\\jeu\\ranks_v2.yml"],
)
async def test_a_file_is_imported_under_the_name_that_a_computer_gave_it(game, name):
    request = pb.ImportConfigRequest(files={name: configs.edited(DEARER)["ranks.yml"]})
    assert [one.kind for one in (await game.admin.call(request)).applied.consequences] == [
        "rank-price"
    ]


async def test_a_zip_and_an_older_download_are_imported_after_a_preview(game):
    download = {f"config/{name}": content for name, content in (await exported(game)).items()}
    litter = {"__MACOSX/config/._ranks.yml": b"\0", "config/notes.md": b""}
    request = pb.ImportConfigRequest(files={"minecake-config (1).zip": zipped(download | litter)})
    await game.apply(DEARER)
    await refused("CONFLICT", game.admin.call(request))

    seen = await preview(game, files=request)
    assert said(seen)[0].startswith("ranks.yml has changed since that download")
    request.previewed_version = seen.version - 1
    await refused("CONFLICT", game.admin.call(request))
    request.previewed_version = seen.version
    assert (await game.admin.call(request)).applied.version == 3
    assert b"2 500" in (await exported(game))["ranks.yml"]


async def test_an_upload_that_is_ambiguous_damaged_or_too_large_is_refused_with_its_cause(game):
    ranks = configs.edited()["ranks.yml"]
    for files, cause in (
        ({"ranks and tools.yml": ranks}, "could be ranks.yml or tools.yml"),
        ({"ranks.yml": ranks, "ranks (1).yml": ranks}, "are both ranks.yml"),
        ({"rangs.yml": ranks}, "did you mean 'ranks.yml'"),
        ({"a.zip": zipped({"ranks.yml": ranks})[:-30]}, "cannot be unzipped"),
        ({"a.zip": zipped({"notes.txt": b""})}, "must hold from 1 to 100 YAML files"),
        ({"a.zip": zipped({"ranks.yml": b"#" * 50_000_000})}, "is larger than 256 KiB"),
    ):
        refusal = await refused(
            "INVALID_CONFIG", game.admin.call(pb.ImportConfigRequest(files=files))
        )
        assert cause in refusal.message


async def test_the_history_says_who_when_and_why_and_any_version_comes_back(new_game):
    game = await new_game(at="2027-06-01T09:00+00:00")
    game.clock.skip(60)
    await game.apply(DEARER, note="too cheap")
    await save(game, "miel", {"radius": "500"})
    back = await game.admin.call(pb.RollBackConfigRequest(version=1, note="as it was"))
    assert (back.applied.version, back.applied.previous_version) == (4, 3)

    versions = (await game.admin.call(pb.ListConfigVersionsRequest())).versions
    assert [(v.version, v.action, v.note, v.restores) for v in versions] == [
        (4, "RollBackConfig", "as it was", 1),
        (3, "SaveWorld", "", 0),
        (2, "ApplyConfig", "too cheap", 0),
        (1, "", "", 0),
    ]
    assert (versions[2].time_ms - versions[3].time_ms, bool(versions[2].operator)) == (60_000, True)
    changes = (await game.admin.call(pb.GetConfigVersionRequest(version=4))).changes
    assert {(c.setting, c.before, c.after) for c in changes} == {
        ("worlds.worlds.miel.radius", "500", "1600"),
        ("ranks.ranks.biscuit.cookies", "3 000", "2 500"),
    }
    assert not (await game.admin.call(pb.ExportConfigRequest())).console_edits
    refusal = await refused("GONE", game.admin.call(pb.RollBackConfigRequest(version=9)))
    assert refusal.message == "There is no version 9. The latest is 4."


async def test_a_bad_configuration_is_refused_whole_and_the_running_one_stays(game):
    alice = await game.player(holding={"miel:common": 1})
    edits = ("resources.yml", "price: 1,", "price: 9,"), ("tools.yml", "  burst", "\tburst")
    assert "tools.yml:25: " in (await refused("INVALID_CONFIG", game.apply(*edits))).message
    await alice.run("/sell")
    assert await alice.cookies() == "1"
    assert await game.sql("SELECT version FROM configs") == [(1,)]
