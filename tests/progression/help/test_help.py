from tests.harness import configs


async def test_pages_cover_every_command_once_and_end_with_what_the_rank_does_not_open(new_game):
    game = await new_game(configs.switched_on("daily"))
    alice, bob = await game.player(), await game.player("Bob", rank=8)
    first = (await alice.says("/help")).splitlines()
    assert first[0].endswith("(1/5)")
    assert first[1].startswith("/world")
    assert first[-2] == "Next: /help 2"
    assert "Staff" not in first[-1]
    pages = [(await alice.says(f"/help {page}")).splitlines() for page in range(1, 6)]
    paged = [line for page in pages for line in page if line.startswith("/")]
    assert paged == (await alice.says("/help all")).splitlines()[1:]
    assert len(paged) == len(set(paged))
    assert paged[-1].endswith("(from the rank Gluctateur)")
    assert "from the rank" not in await bob.says("/help all")
    assert await alice.says("/help page 99") == await alice.says("/help 5")


async def test_a_topic_or_a_command_is_found_as_people_type_it(game):
    zoe = await game.proxy.join("Zoé", locale="fr_fr")
    start = (await zoe.says("/aide debuter")).splitlines()
    assert start[:2] == ["Débuter", "Mine, vends et fabrique pour monter en rang."]
    assert not any("/cadeau" in line for line in start)  # its system is off
    assert (await zoe.says("/aide /vendre")).startswith("/vendre [OBJET")
    assert (await zoe.says("/aide <red>zut")).startswith("Il n'y a pas d'aide sur « <red>zut »")
    assert await zoe.complete("/aide ar") == ["argent"]
