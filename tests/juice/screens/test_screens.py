from minecake.text.translator import plain
from minecake.v1.manifest_pb2 import GetManifestRequest
from minecake.v1.screen_pb2 import GetScreenRequest
from minecake.v1.session_pb2 import UpdateSessionRequest
from tests.harness import configs
from tests.harness.waiting import eventually


def stacks(inventory):
    return list(zip(inventory.items, inventory.counts, strict=True))


async def test_a_join_brings_the_pickaxe_and_it_follows_the_rank(game):
    alice = await game.player(holding={"cookies": 2500, "miel:piece1": 1})
    first = await alice.shown("pickaxe")
    assert (plain(first.name), first.colour, first.look.vanilla) == (
        "Miette Pickaxe",
        "#AAAAAA",
        "minecraft:netherite_pickaxe",
    )
    assert (first.custom_model_data, first.efficiency, first.break_speed) == (1, 4, 60)
    rules = (await game.proxy.api.call(GetManifestRequest())).manifest.pickaxe_rules
    assert (rules.slot, rules.no_dropping, rules.no_storing, rules.no_off_hand) == (0, *[True] * 3)

    await alice.run("/rankup")
    second = await alice.shown("pickaxe", lambda pickaxe: pickaxe.custom_model_data == 2)
    assert (second.colour, plain(second.lore[0])) == ("#ED803E", "Efficiency V")
    assert (await alice.call(GetScreenRequest)).screen.pickaxe == second
    assert plain(await alice.shown("prefix")) == "Biscuit"


async def test_the_tooltip_follows_the_clients_language_and_resource_pack(game):
    alice = await game.player()
    assert alice.joined.profile.language == "en"
    assert "\ue020" in (await alice.shown("pickaxe")).lore[3]
    await alice.call(UpdateSessionRequest, no_resource_pack=True)
    await alice.shown("pickaxe", lambda pickaxe: "█" in pickaxe.lore[3])
    assert (await alice.call(UpdateSessionRequest, locale="fr_ca")).language == "fr"
    french = await alice.shown("pickaxe", lambda pickaxe: plain(pickaxe.lore[2]) == "Niveau 1")
    assert "█" in french.lore[3]


async def test_a_part_is_pushed_only_when_it_changed(rich_game):
    game = rich_game
    await game.start("juice 2")
    alice, bob = [await game.player(name, rank=4, world="miel") for name in ("Alice", "Bob")]
    await bob.shown("pickaxe")
    await eventually(game.screens_are_drawn)
    tooltips = len(alice.pushed("pickaxe"))

    await game.give("Alice", "chocolat:rare", 2)
    await game.give("Alice", "miel:epic", 1)
    both = [("miel:epic", 1), ("chocolat:rare", 2)]
    await alice.shown("inventory", lambda inventory: stacks(inventory) == both)
    assert len(alice.pushed("pickaxe")) == tooltips


async def test_a_screen_pauses_between_two_pushes(game):
    game.clock.stop()
    alice = await game.player(holding={"miel:epic": 1})
    game.clock.skip(1)
    await alice.shown("inventory", lambda inventory: stacks(inventory) == [("miel:epic", 1)])
    game.clock.skip(1)
    await game.give("Alice", "miel:epic", 1)
    await alice.shown("inventory", lambda inventory: stacks(inventory) == [("miel:epic", 2)])

    await game.give("Alice", "miel:epic", 1)
    await game.run_jobs("juice")
    await game.catch_up(alice)
    assert stacks(alice.pushed("inventory")[-1]) == [("miel:epic", 2)]
    game.clock.skip(1)
    await alice.shown("inventory", lambda inventory: ("miel:epic", 3) in stacks(inventory))


async def test_what_is_mined_shows_before_it_is_settled_and_only_once(new_game):
    game = await new_game(configs.ALL_COMMON, settle_seconds=60)
    alice = await game.player(world="miel")
    bare = await alice.shown("pickaxe")
    await alice.dig(30)
    await alice.shown("inventory", lambda inventory: stacks(inventory) == [("miel:common", 30)])
    assert (await alice.shown("pickaxe")).lore != bare.lore
    assert await game.sql("SELECT * FROM balances") == []

    await game.run_jobs("economy")
    await alice.dig(1, x=1)
    await alice.shown("inventory", lambda inventory: stacks(inventory) == [("miel:common", 31)])
    assert [one.counts for one in alice.pushed("inventory") if one.counts] == [[30], [31]]


async def test_another_replica_takes_the_screens_over(game):
    alice = await game.player()
    await alice.shown("pickaxe")
    await game.start("juice 2")
    await game.stop("juice")
    await game.give("Alice", "miel:epic", 1)
    await alice.shown("inventory", lambda inventory: stacks(inventory) == [("miel:epic", 1)])


async def test_a_screen_catches_up_after_a_reconnect(game):
    alice = await game.player()
    await alice.shown("pickaxe")
    await game.proxy.close()
    await game.give("Alice", "cake", 1)
    await eventually(game.screens_are_drawn)
    await game.proxy.connect()
    await alice.shown("inventory", lambda inventory: inventory.counts == [1])


async def test_a_screen_catches_up_after_an_outage(game):
    alice = await game.player()
    await alice.shown("pickaxe")
    await game.stop("juice")
    await game.give("Alice", "cake", 1)
    await game.start("juice")
    await alice.shown("inventory", lambda inventory: inventory.counts == [1])


async def test_a_screen_follows_a_new_configuration(game):
    alice = await game.player()
    await alice.shown("pickaxe")

    await game.apply(("texts/en.yml", "{rank} Pickaxe", "Pick of {rank}"))
    await alice.shown("pickaxe", lambda pickaxe: plain(pickaxe.name) == "Pick of Miette")
