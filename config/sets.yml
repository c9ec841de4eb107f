# Each piece is one item with its own number, sold in its season's shop and currency. It is bound when
# bought. Its enchants and awakenings are its own, and go with it once it is unbound and auctioned.
# Enchants and powers are written as in gear.yml.
max-held: 27
unbinding: {currency: gems, amount: 500}
awakening: {ascension: 25, cost: {currency: shards, amount: 150}}  # each, chosen with no draw

# By season.
sets:
  halloween:
    epee:
      name: {fr: Épée d'Halloween, en: Halloween Sword}
      slot: hand
      item: {nexo: halloween_epee, vanilla: netherite_sword}
      price: 2 000
      enchants: &melee
        morsure_accrue:
          {name: {fr: Morsure Accrue, en: Deeper Bite}, glyph: ☠, max: 10, cost: &citrouilles {currency: citrouilles, base: 40, step: 20},
           power: {kind: damage, strength: 4}}
        brasier_d_ame:
          {name: {fr: Brasier d'Âme, en: Soul Blaze}, glyph: ♨, max: 5, cost: *citrouilles,
           power: {kind: fire, strength: 0.5, chance: 30, seconds: 4}}
        sangsue_spectrale:
          {name: {fr: Sangsue Spectrale, en: Spectral Leech}, glyph: ♦, max: 5, cost: *citrouilles,
           power: {kind: lifesteal, strength: 2}}
      awakenings:
        execution: {name: {fr: Exécution, en: Execution}, power: {kind: execute, strength: 45}}
        ame_damnee: {name: {fr: Âme Damnée, en: Damned Soul}, power: {kind: heal_on_kill, strength: 8}}
    faux:
      name: {fr: Faux d'Halloween, en: Halloween Scythe}
      slot: hand
      item: {nexo: halloween_faux, vanilla: netherite_hoe}
      price: 2 000
      enchants: *melee
      awakenings:
        moisson_des_ames: {name: {fr: Moisson des Âmes, en: Soul Harvest}, power: {kind: sweep, strength: 50}}
        execution: {name: {fr: Exécution, en: Execution}, power: {kind: execute, strength: 45}}
        ame_damnee: {name: {fr: Âme Damnée, en: Damned Soul}, power: {kind: heal_on_kill, strength: 8}}
    trident:
      name: {fr: Trident d'Halloween, en: Halloween Trident}
      slot: hand
      item: {nexo: halloween_trident, vanilla: trident}
      price: 2 000
      enchants: *melee
      awakenings:
        nuit_d_orage: {name: {fr: Nuit d'Orage, en: Stormy Night}, power: {kind: lightning, strength: 7, chance: 12}}
        appel_du_tombeau: {name: {fr: Appel du Tombeau, en: Call of the Grave}, power: {kind: pull, strength: 4, chance: 20}}
    hache:
      name: {fr: Hache d'Halloween, en: Halloween Axe}
      slot: hand
      item: {nexo: halloween_hache, vanilla: netherite_axe}
      price: 2 000
      enchants: *melee
      awakenings:
        execution: {name: {fr: Exécution, en: Execution}, power: {kind: execute, strength: 45}}
        effroi: {name: {fr: Effroi, en: Dread}, power: {kind: stun, chance: 8, seconds: 1}}
    serpe:
      name: {fr: Serpe d'Halloween, en: Halloween Sickle}
      slot: hand
      item: {nexo: halloween_serpe, vanilla: iron_hoe}
      price: 2 000
      enchants: *melee
      awakenings:
        moisson_des_ames: {name: {fr: Moisson des Âmes, en: Soul Harvest}, power: {kind: sweep, strength: 50}}
        belladone: {name: {fr: Belladone, en: Nightshade}, power: {kind: poison, strength: 2, chance: 20, seconds: 4}}
    arc:
      name: {fr: Arc d'Halloween, en: Halloween Bow}
      slot: hand
      item: {nexo: halloween_arc, vanilla: bow}
      price: 2 000
      enchants: &bow
        fleche_spectrale:
          {name: {fr: Flèche Spectrale, en: Spectral Arrow}, glyph: ➹, max: 10, cost: *citrouilles,
           power: {kind: damage, strength: 4}}
        ame_percante:
          {name: {fr: Âme Perçante, en: Piercing Soul}, glyph: ➸, max: 5, cost: *citrouilles,
           power: {kind: pierce, strength: 6}}
        feu_follet:
          {name: {fr: Feu Follet, en: Will-o'-the-Wisp}, glyph: ◎, max: 5, cost: *citrouilles,
           power: {kind: homing, strength: 1.5}}
      awakenings:
        nuee_de_chauves_souris: {name: {fr: Nuée de Chauves-souris, en: Bat Swarm}, power: {kind: multishot, strength: 2, chance: 30}}
        tenebres: {name: {fr: Ténèbres, en: Darkness}, power: {kind: blind, chance: 15, seconds: 2}}
    casque:
      name: {fr: Casque d'Halloween, en: Halloween Helmet}
      slot: head
      item: {nexo: halloween_casque, vanilla: netherite_helmet}
      price: 1 500
      enchants: &armour
        linceul:
          {name: {fr: Linceul, en: Shroud}, glyph: ⛨, max: 10, cost: *citrouilles,
           power: {kind: protection, strength: 1.3}}
        ronce_maudite:
          {name: {fr: Ronce Maudite, en: Cursed Bramble}, glyph: ✳, max: 5, cost: *citrouilles,
           power: {kind: thorns, strength: 2}}
        forme_spectrale:
          {name: {fr: Forme Spectrale, en: Ghostly Form}, glyph: ☽, max: 5, cost: *citrouilles,
           power: {kind: dodge, strength: 0.5}}
      awakenings:
        oeil_de_citrouille: {name: {fr: Œil de Citrouille, en: Pumpkin Eye}, power: {kind: reveal, seconds: 8}}
    plastron:
      name: {fr: Plastron d'Halloween, en: Halloween Chestplate}
      slot: chest
      item: {nexo: halloween_plastron, vanilla: netherite_chestplate}
      price: 1 500
      enchants: *armour
      awakenings:
        revenant: {name: Revenant, power: {kind: second_life, strength: 8, seconds: 600}}
    jambieres:
      name: {fr: Jambières d'Halloween, en: Halloween Leggings}
      slot: legs
      item: {nexo: halloween_jambieres, vanilla: netherite_leggings}
      price: 1 500
      enchants: *armour
      awakenings:
        pierre_tombale: {name: {fr: Pierre Tombale, en: Tombstone}, power: {kind: steadfast, strength: 50}}
    bottes:
      name: {fr: Bottes d'Halloween, en: Halloween Boots}
      slot: feet
      item: {nexo: halloween_bottes, vanilla: netherite_boots}
      price: 1 500
      enchants: *armour
      awakenings:
        pas_du_fantome: {name: {fr: Pas du Fantôme, en: Ghost Step}, power: {kind: speed, strength: 15}}

  saint_valentin:
    epee:
      name: {fr: Épée de la Saint-Valentin, en: Valentine Sword}
      slot: hand
      item: {nexo: saint_valentin_epee, vanilla: golden_sword}
      price: 2 000
      enchants: &sweet_melee
        passion:
          {name: Passion, glyph: ❣, max: 10, cost: &coeurs {currency: coeurs, base: 40, step: 20},
           power: {kind: damage, strength: 4}}
        charme_envoutant:
          {name: {fr: Charme Envoûtant, en: Bewitching Charm}, glyph: ✿, max: 2, cost: *coeurs,
           power: {kind: charm, strength: 1, chance: 30, seconds: 4}}
        etreinte_ardente:
          {name: {fr: Étreinte Ardente, en: Ardent Embrace}, glyph: ❤, max: 5, cost: *coeurs,
           power: {kind: lifesteal, strength: 2}}
      awakenings:
        coup_de_foudre: {name: {fr: Coup de Foudre, en: Love at First Sight}, power: {kind: execute, strength: 45}}
        ame_soeur: {name: {fr: Âme Sœur, en: Soulmate}, power: {kind: heal_on_kill, strength: 8}}
    faux:
      name: {fr: Faux de la Saint-Valentin, en: Valentine Scythe}
      slot: hand
      item: {nexo: saint_valentin_faux, vanilla: golden_hoe}
      price: 2 000
      enchants: *sweet_melee
      awakenings:
        serenade_mortelle: {name: {fr: Sérénade Mortelle, en: Deadly Serenade}, power: {kind: sweep, strength: 50}}
        coup_de_foudre: {name: {fr: Coup de Foudre, en: Love at First Sight}, power: {kind: execute, strength: 45}}
        ame_soeur: {name: {fr: Âme Sœur, en: Soulmate}, power: {kind: heal_on_kill, strength: 8}}
    hache:
      name: {fr: Hache de la Saint-Valentin, en: Valentine Axe}
      slot: hand
      item: {nexo: saint_valentin_hache, vanilla: golden_axe}
      price: 2 000
      enchants: *sweet_melee
      awakenings:
        coup_de_foudre: {name: {fr: Coup de Foudre, en: Love at First Sight}, power: {kind: execute, strength: 45}}
        serenade_mortelle: {name: {fr: Sérénade Mortelle, en: Deadly Serenade}, power: {kind: sweep, strength: 50}}
    serpe:
      name: {fr: Serpe de la Saint-Valentin, en: Valentine Sickle}
      slot: hand
      item: {nexo: saint_valentin_serpe, vanilla: copper_hoe}
      price: 2 000
      enchants: *sweet_melee
      awakenings:
        ame_soeur: {name: {fr: Âme Sœur, en: Soulmate}, power: {kind: heal_on_kill, strength: 8}}
        serenade_mortelle: {name: {fr: Sérénade Mortelle, en: Deadly Serenade}, power: {kind: sweep, strength: 50}}
    arc:
      name: {fr: Arc de la Saint-Valentin, en: Valentine Bow}
      slot: hand
      item: {nexo: saint_valentin_arc, vanilla: bow}
      price: 2 000
      enchants: &sweet_bow
        fleche_de_cupidon:
          {name: {fr: Flèche de Cupidon, en: Cupid's Arrow}, glyph: ➹, max: 10, cost: *coeurs,
           power: {kind: damage, strength: 4}}
        charme_envoutant:
          {name: {fr: Charme Envoûtant, en: Bewitching Charm}, glyph: ✿, max: 2, cost: *coeurs,
           power: {kind: charm, strength: 1, chance: 30, seconds: 4}}
        droit_au_coeur:
          {name: {fr: Droit au Cœur, en: Straight to the Heart}, glyph: ➸, max: 5, cost: *coeurs,
           power: {kind: pierce, strength: 6}}
      awakenings:
        volee_de_coeurs: {name: {fr: Volée de Cœurs, en: Volley of Hearts}, power: {kind: multishot, strength: 2, chance: 30}}
    casque:
      name: {fr: Casque de la Saint-Valentin, en: Valentine Helmet}
      slot: head
      item: {nexo: saint_valentin_casque, vanilla: golden_helmet}
      price: 1 500
      enchants: &sweet_armour
        tendresse:
          {name: {fr: Tendresse, en: Tenderness}, glyph: ⛨, max: 10, cost: *coeurs,
           power: {kind: protection, strength: 1.3}}
        epine_de_rose:
          {name: {fr: Épine de Rose, en: Rose Thorn}, glyph: ✳, max: 5, cost: *coeurs,
           power: {kind: thorns, strength: 2}}
        battement:
          {name: {fr: Battement, en: Heartbeat}, glyph: ❤, max: 2, cost: *coeurs,
           power: {kind: regeneration, strength: 1, chance: 8, seconds: 3}}
      awakenings:
        oeil_du_coeur: {name: {fr: Œil du Cœur, en: Heart's Eye}, power: {kind: reveal, seconds: 8}}
    plastron:
      name: {fr: Plastron de la Saint-Valentin, en: Valentine Chestplate}
      slot: chest
      item: {nexo: saint_valentin_plastron, vanilla: golden_chestplate}
      price: 1 500
      enchants: *sweet_armour
      awakenings:
        pacte_eternel: {name: {fr: Pacte Éternel, en: Eternal Pact}, power: {kind: second_life, strength: 8, seconds: 600}}
    jambieres:
      name: {fr: Jambières de la Saint-Valentin, en: Valentine Leggings}
      slot: legs
      item: {nexo: saint_valentin_jambieres, vanilla: golden_leggings}
      price: 1 500
      enchants: *sweet_armour
      awakenings:
        ancrage_du_coeur: {name: {fr: Ancrage du Cœur, en: Heart's Anchor}, power: {kind: steadfast, strength: 50}}
    bottes:
      name: {fr: Bottes de la Saint-Valentin, en: Valentine Boots}
      slot: feet
      item: {nexo: saint_valentin_bottes, vanilla: golden_boots}
      price: 1 500
      enchants: *sweet_armour
      awakenings:
        sillage_de_petales: {name: {fr: Sillage de Pétales, en: Petal Trail}, power: {kind: speed, strength: 15}}
