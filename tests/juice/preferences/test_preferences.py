from minecake.text.translator import plain
from tests.harness.waiting import refused


async def test_options_are_set_by_command_and_by_menu(game):
    alice = await game.player()
    assert await alice.says("/reglages sons 40 %") == "Sounds: 40 %"
    await alice.run("/options annonces non")
    sounds, particles, announcements = (await alice.run("/options")).menu.slots
    for slot in (sounds, particles):
        await alice.run(slot.clicks[0].command)
    assert plain(announcements.name) == "Announcements: off"
    chosen = await alice.shown("preferences", lambda preferences: preferences.particles == 75)
    assert (chosen.sounds, chosen.announcements) == (15, False)


async def test_a_bad_option_is_refused(game):
    alice = await game.player()
    for typed in ("101", "-5", "1,5", "loud"):
        await refused("INVALID_AMOUNT", alice.run(f"/options sounds {typed}"))
    for typed in ("sounds", "volume 3", "announcements 50"):
        await refused("BAD_USAGE", alice.run(f"/options {typed}"))


async def test_the_spatula_is_for_a_gluctateur(game):
    alice = await game.player()
    bob = await game.player("Bob", rank=8)
    assert "Gluctateur" in (await refused("RANK_TOO_LOW", alice.run("/options spatula on"))).message
    await bob.run("/options spatule on")
    spatula = await bob.shown("pickaxe", lambda pickaxe: pickaxe.look.nexo == "spatule")
    assert (plain(spatula.name), spatula.custom_model_data) == ("Gluctateur Spatula", 8)
