import pytest

from minecake.catalogue.kinds import Block
from minecake.text.translator import plain
from minecake.v1.manifest_pb2 import GetManifestRequest
from tests.harness import configs
from tests.harness.proxy import DEEP, chat_of
from tests.harness.waiting import eventually

MIXED = configs.rates(17, 17, 17, 17, 16)


async def spots(player, block, count=1):
    terrain = player.terrain()
    candidates = [(x, DEEP, z) for x in range(16) for z in range(16)]
    return [spot for spot in candidates if await terrain.block(*spot) == block][:count]


async def swing_at(proxy, time_ms, *swings):
    batch = proxy.batch(swings)
    batch.time_ms = time_ms
    seen = len(proxy.received("cues"))
    await proxy.swing(batch)
    return (await proxy.wait_for("cues", seen + 1))[-1]


async def test_each_block_has_its_level_sound_and_label(new_game):
    game = await new_game(MIXED)
    alice = await game.proxy.join("Alice", locale="fr_fr")
    await alice.enter()
    manifest = (await game.proxy.api.call(GetManifestRequest())).manifest
    styles = {style.block: style for style in manifest.break_styles}
    for block, level, sound, semitones, label in [
        (Block.MASS, 0, "block.stone.break", 0, ""),
        (Block.COMMON, 0, "block.stone.break", 0, "+1"),
        (Block.RARE, 1, "block.stone.break", 1, "+6"),
        (Block.EPIC, 2, "block.stone.break", 2, "+35"),
        (Block.LEGENDARY, 3, "block.note_block.chime", 0, "GELÉE ROYALE"),
        (Block.DIABETIC, 4, "item.totem.use", 0, "AMBRE DE RUCHE"),
    ]:
        game.clock.skip(2)
        [spot] = await spots(alice, block)
        cues = await swing_at(game.proxy, game.clock.now_ms(), alice.at(*spot))
        assert (cues.session, cues.block) == ([alice.session], [block])
        assert (*cues.x, *cues.y, *cues.z) == spot
        assert cues.pitch[0] == pytest.approx(2 ** ((semitones - 2) / 12))
        assert (plain(cues.label[0]), styles[block].level, styles[block].sound) == (
            label,
            level,
            sound,
        )
    shards = styles[Block.COMMON].particles[0]
    assert (shards.particle, shards.count, styles[Block.COMMON].label_ticks) == ("block", 6, 30)


async def test_a_swing_has_one_cue_with_its_rarest_block_and_its_summed_value(new_game):
    game = await new_game(configs.rates(common=50, rare=50))
    alice = await game.player(rank=8, world="miel")
    results = await game.proxy.send(*(alice.at(0, z=z) for z in (0, 0, 1, 2, 3)))
    [cues] = await game.proxy.wait_for("cues")
    values = [0] * 5
    for loot in results.loot:
        for swing, count in zip(loot.swings, loot.amounts, strict=True):
            values[swing] += count * {"miel:common": 1, "miel:rare": 6}[loot.item]
    assert list(map(plain, cues.label)) == [f"+{value}" for value in values if value]
    assert (cues.z, max(cues.block)) == ([0, 1, 2, 3], Block.RARE)


async def test_the_combo_climbs_an_octave_and_starts_again_after_a_pause(new_game):
    game = await new_game(configs.rates(epic="99.9999999999"))
    await game.start("juice 2", "mining 2")
    alice = await game.player(world="miel")
    time_ms, pitches = game.clock.now_ms(), []
    game.clock.skip(30)
    for x, pause_ms in enumerate([1500] * 15 + [1501, 50]):
        time_ms += pause_ms
        pitches += (await swing_at(game.proxy, time_ms, alice.at(x))).pitch
    assert pitches == pytest.approx([2 ** (n / 12) for n in [*range(13), 12, 12, 0, 1]])


async def test_cues_reach_servers_that_have_loaded_where_they_happen(rich_game):
    alice = await rich_game.player(world="miel")
    near, far = await rich_game.connect("near"), await rich_game.connect("far")
    await near.subscribe("miel", [(0, 0)])
    await far.subscribe("miel", [(9, 9)])
    await rich_game.proxy.send(alice.at(20), alice.at(3))
    await rich_game.proxy.send(alice.at(150, z=150))
    [heard], [distant] = await near.wait_for("cues"), await far.wait_for("cues")
    assert (heard.x, len(heard.label), distant.x) == ([3], 1, [150])


async def test_diabetic_finds_are_announced_everywhere_and_grouped(new_game):
    game = await new_game(MIXED)
    await game.start("juice 2", "gateway 2")
    elsewhere = await game.connect("elsewhere", "gateway 2")
    alice, bob = [await game.player(name, world="miel") for name in ("<b>Alice", "Bob")]
    chloe = await elsewhere.join("Chloé", locale="fr_fr")
    first, *others = await spots(alice, Block.DIABETIC, 4)
    await game.proxy.send(alice.at(*first))
    [single] = await bob.wait_for("announcement")
    assert (single.level, chat_of(single)) == (4, ["✦ <b>Alice found Hive Amber!"])

    await game.proxy.send(*(bob.at(*spot) for spot in others))
    await eventually(lambda: game.waiting("Announcement"))
    game.clock.skip(10)
    _, grouped = await chloe.wait_for("announcement", 2)
    assert chat_of(grouped) == ["✦ 3 Diabétiques trouvées par Bob"]
