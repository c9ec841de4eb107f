from minecake.v1.manifest_pb2 import GetManifestRequest


async def test_the_manifest_lists_the_worlds_items_ranks_and_glyphs(game):
    manifest = (await game.proxy.api.call(GetManifestRequest())).manifest
    assert [(w.key, w.environment, w.hardness) for w in manifest.worlds] == [
        ("miel", "normal", 1),
        ("chocolat", "nether", 0.4),
        ("cookie", "the_end", 0.4),
    ]
    palette = manifest.worlds[0].space.palette
    assert (len(palette), palette[1].nexo, palette[7].vanilla) == (
        8,
        "miel_mass",
        "minecraft:bedrock",
    )
    assert (
        sum(item.base_price != "0" for item in manifest.items),
        len(manifest.ranks),
        manifest.glyphs["bar_max"],
    ) == (
        61,
        8,
        "\ue02a",
    )


async def test_a_change_of_settings_announces_a_new_manifest(game):
    manifest = (await game.proxy.api.call(GetManifestRequest())).manifest
    applied = await game.apply(("worlds.yml", "en: Honey}", "en: Hive}"))
    [changed] = await game.proxy.wait_for("manifest_changed")
    renamed = (await game.proxy.api.call(GetManifestRequest())).manifest
    assert changed.version == renamed.version == applied.version == manifest.version + 1
    assert (renamed.worlds[0].names["en"], renamed.worlds[0].space.epoch) == ("Hive", 1)
