# The shop's weapons and armour. A player has one of each type, whose progress is their account's.
#
# A `power` is what the game server applies in combat: proto/minecake/v1/power.proto says what each
# kind's strength is. `chance` is in percent, and 100 if left out. Each level of an enchant adds its
# strength again, and level n costs base + step × (n − 1).

# The first is the purchase. A tier with a `prestige` is also open to anyone who has ascended.
tiers:
  - {name: {fr: Bois, en: Wood}, colour: "#C89F6B", cost: {currency: cookies, amount: 10 000}}
  - {name: {fr: Fer, en: Iron}, colour: "#D8D8D8", cost: {currency: cookies, amount: 1M}, prestige: 1}
  - {name: {fr: Diamant, en: Diamond}, colour: "#55FFFF", cost: {currency: cookies, amount: 20M}, ascension: 5}
  - {name: Netherite, colour: "#B45CFF", cost: {currency: cookies, amount: 200M}, ascension: 15}

# An awakening needs the last tier, and every enchant at its top level. It is paid at the draw.
candidates: 3
awakenings:
  - {ascension: 25, cost: {currency: shards, amount: 100}}
  - {ascension: 30, cost: {currency: shards, amount: 200}}
  - {ascension: 35, cost: {currency: shards, amount: 400}}

# `items` has a look for each tier.
types:
  epee:
    name: {fr: Épée, en: Sword}
    slot: hand
    items: [wooden_sword, iron_sword, diamond_sword, netherite_sword]
    enchants:
      tranchant:
        {name: {fr: Tranchant, en: Keen Edge}, glyph: ⚔, max: 10, cost: &usual {currency: tokens, base: 200, step: 200},
         power: {kind: damage, strength: 3}}
      precision:
        {name: {fr: Précision, en: Precision}, glyph: ✦, max: 10, cost: *usual,
         power: {kind: critical, strength: 4}}
      finisseur:
        {name: {fr: Finisseur, en: Finisher}, glyph: ☠, max: 5, cost: &rare {currency: gems, base: 30, step: 30},
         power: {kind: execute, strength: 8}}
      moulinet:
        {name: {fr: Moulinet, en: Flourish}, glyph: ↻, max: 5, cost: *rare,
         power: {kind: sweep, strength: 6}}
    awakenings:
      coup_de_grace: {name: {fr: Coup de grâce, en: Coup de Grâce}, power: {kind: execute, strength: 35}}
      lame_de_sucre: {name: {fr: Lame de sucre, en: Sugar Blade}, power: {kind: damage, strength: 12}}
      estoc: {name: {fr: Estoc, en: Thrust}, power: {kind: pierce, strength: 20}}
      duelliste: {name: {fr: Duelliste, en: Duellist}, power: {kind: attack_speed, strength: 12}}
      entaille: {name: {fr: Entaille, en: Gash}, power: {kind: bleed, strength: 1, chance: 25, seconds: 4}}
      second_souffle: {name: {fr: Second souffle, en: Second Wind}, power: {kind: heal_on_kill, strength: 6}}
      botte_secrete: {name: {fr: Botte secrète, en: Secret Move}, power: {kind: critical, strength: 30}}
      parade: {name: {fr: Parade, en: Parry}, power: {kind: dodge, strength: 6}}
      fente: {name: {fr: Fente, en: Lunge}, power: {kind: reach, strength: 0.5}}
      lame_gourmande: {name: {fr: Lame gourmande, en: Hungry Blade}, power: {kind: lifesteal, strength: 8}}

  hache:
    name: {fr: Hache, en: Axe}
    slot: hand
    items: [wooden_axe, iron_axe, diamond_axe, netherite_axe]
    enchants:
      brutalite:
        {name: {fr: Brutalité, en: Brutality}, glyph: ⚒, max: 10, cost: *usual,
         power: {kind: damage, strength: 4}}
      fendoir:
        {name: {fr: Fendoir, en: Cleaver}, glyph: ✂, max: 10, cost: *usual,
         power: {kind: pierce, strength: 3}}
      saignee:
        {name: {fr: Saignée, en: Bloodletting}, glyph: ♦, max: 5, cost: *rare,
         power: {kind: bleed, strength: 0.4, chance: 20, seconds: 4}}
      choc:
        {name: {fr: Choc, en: Impact}, glyph: ✸, max: 5, cost: *rare,
         power: {kind: knockback, strength: 0.4}}
    awakenings:
      brise_croute: {name: {fr: Brise-croûte, en: Crust Breaker}, power: {kind: pierce, strength: 30}}
      assommoir: {name: {fr: Assommoir, en: Knockout}, power: {kind: stun, chance: 8, seconds: 1}}
      carnage: {name: Carnage, power: {kind: sweep, strength: 40}}
      bourreau: {name: {fr: Bourreau, en: Headsman}, power: {kind: execute, strength: 45}}
      fureur: {name: {fr: Fureur, en: Fury}, power: {kind: damage, strength: 16}}
      seisme: {name: {fr: Séisme, en: Quake}, power: {kind: slow, strength: 2, chance: 20, seconds: 3}}
      tonnerre: {name: {fr: Tonnerre, en: Thunder}, power: {kind: lightning, strength: 5, chance: 8}}
      festin: {name: {fr: Festin, en: Feast}, power: {kind: heal_on_kill, strength: 8}}
      plaie_ouverte: {name: {fr: Plaie ouverte, en: Open Wound}, power: {kind: bleed, strength: 2, chance: 15, seconds: 5}}
      souche: {name: {fr: Souche, en: Stump}, power: {kind: steadfast, strength: 40}}

  lance:
    name: Lance
    slot: hand
    items: [wooden_spear, iron_spear, diamond_spear, netherite_spear]
    enchants:
      charge:
        {name: Charge, glyph: ➤, max: 10, cost: *usual,
         power: {kind: dash, strength: 0.3}}
      foulee:
        {name: {fr: Foulée, en: Stride}, glyph: », max: 10, cost: *usual,
         power: {kind: speed, strength: 1.5}}
      voltige:
        {name: {fr: Voltige, en: Vault}, glyph: ⬆, max: 2, cost: *rare,
         power: {kind: jump, strength: 1}}
      pointe:
        {name: {fr: Pointe, en: Point}, glyph: ▲, max: 5, cost: *rare,
         power: {kind: damage, strength: 4}}
    awakenings:
      percee: {name: {fr: Percée, en: Breakthrough}, power: {kind: dash, strength: 3}}
      galop: {name: {fr: Galop, en: Gallop}, power: {kind: speed, strength: 12}}
      joute: {name: {fr: Joute, en: Joust}, power: {kind: knockback, strength: 3}}
      pas_de_cote: {name: {fr: Pas de côté, en: Sidestep}, power: {kind: dodge, strength: 8}}
      plongeon: {name: {fr: Plongeon, en: Dive}, power: {kind: critical, strength: 35}}
      atterrissage: {name: {fr: Atterrissage, en: Landing}, power: {kind: fall_protection, strength: 70}}
      fanion: {name: {fr: Fanion, en: Pennant}, power: {kind: reveal, seconds: 6}}
      desarconner: {name: {fr: Désarçonner, en: Unhorse}, power: {kind: stun, chance: 6, seconds: 1}}
      embrochement: {name: {fr: Embrochement, en: Skewer}, power: {kind: pierce, strength: 22}}
      elan: {name: {fr: Élan, en: Momentum}, power: {kind: attack_speed, strength: 10}}

  spear:
    name: Spear
    slot: hand
    items: [wooden_spear, iron_spear, diamond_spear, netherite_spear]
    enchants:
      allonge:
        {name: {fr: Allonge, en: Long Reach}, glyph: ↔, max: 5, cost: *usual,
         power: {kind: reach, strength: 0.2}}
      venin:
        {name: {fr: Venin, en: Venom}, glyph: ☣, max: 2, cost: *usual,
         power: {kind: poison, strength: 1, chance: 20, seconds: 4}}
      vivacite:
        {name: {fr: Vivacité, en: Quickness}, glyph: ≫, max: 10, cost: *rare,
         power: {kind: attack_speed, strength: 2}}
      entrave:
        {name: {fr: Entrave, en: Hobble}, glyph: ⌇, max: 2, cost: *rare,
         power: {kind: slow, strength: 1, chance: 20, seconds: 3}}
    awakenings:
      perche: {name: {fr: Perche, en: Pole}, power: {kind: reach, strength: 1}}
      dard: {name: {fr: Dard, en: Sting}, power: {kind: poison, strength: 3, chance: 10, seconds: 4}}
      crochet: {name: {fr: Crochet, en: Hook}, power: {kind: pull, strength: 2, chance: 25}}
      rafale: {name: {fr: Rafale, en: Flurry}, power: {kind: attack_speed, strength: 18}}
      point_faible: {name: {fr: Point faible, en: Weak Spot}, power: {kind: critical, strength: 28}}
      engourdir: {name: {fr: Engourdir, en: Numb}, power: {kind: weaken, strength: 1, chance: 25, seconds: 4}}
      tenir_a_distance: {name: {fr: Tenir à distance, en: Keep Away}, power: {kind: knockback, strength: 2}}
      poudre_aux_yeux: {name: {fr: Poudre aux yeux, en: Dust in the Eyes}, power: {kind: blind, chance: 10, seconds: 2}}
      barbelure: {name: {fr: Barbelure, en: Barb}, power: {kind: bleed, strength: 1, chance: 30, seconds: 3}}
      chasseur: {name: {fr: Chasseur, en: Hunter}, power: {kind: execute, strength: 30}}

  arc:
    name: {fr: Arc, en: Bow}
    slot: hand
    items: [bow, bow, bow, bow]
    enchants:
      tension:
        {name: {fr: Tension, en: Draw}, glyph: ➹, max: 10, cost: *usual,
         power: {kind: damage, strength: 3}}
      envol:
        {name: {fr: Envol, en: Flight}, glyph: ➶, max: 10, cost: *usual,
         power: {kind: velocity, strength: 3}}
      flambe:
        {name: Flambé, glyph: ♨, max: 5, cost: *rare,
         power: {kind: fire, strength: 0.4, chance: 30, seconds: 3}}
      visee:
        {name: {fr: Visée, en: Aim}, glyph: ◎, max: 5, cost: *rare,
         power: {kind: homing, strength: 1}}
    awakenings:
      pluie_de_sucre: {name: {fr: Pluie de sucre, en: Sugar Rain}, power: {kind: multishot, strength: 2, chance: 25}}
      oeil_de_lynx: {name: {fr: Œil de lynx, en: Lynx Eye}, power: {kind: critical, strength: 35}}
      traceuse: {name: {fr: Traceuse, en: Tracer}, power: {kind: reveal, seconds: 8}}
      fleche_collante: {name: {fr: Flèche collante, en: Sticky Arrow}, power: {kind: slow, strength: 2, chance: 25, seconds: 3}}
      chercheuse: {name: {fr: Chercheuse, en: Seeker}, power: {kind: homing, strength: 8}}
      comete: {name: {fr: Comète, en: Comet}, power: {kind: velocity, strength: 35}}
      caramel_brulant: {name: {fr: Caramel brûlant, en: Hot Caramel}, power: {kind: fire, strength: 2, chance: 25, seconds: 4}}
      tir_reflexe: {name: {fr: Tir réflexe, en: Snap Shot}, power: {kind: attack_speed, strength: 20}}
      derniere_fleche: {name: {fr: Dernière flèche, en: Last Arrow}, power: {kind: execute, strength: 35}}
      bourrasque: {name: {fr: Bourrasque, en: Gust}, power: {kind: knockback, strength: 2}}

  arbalete:
    name: {fr: Arbalète, en: Crossbow}
    slot: hand
    items: [crossbow, crossbow, crossbow, crossbow]
    enchants:
      perforation:
        {name: {fr: Perforation, en: Piercing}, glyph: ➸, max: 10, cost: *usual,
         power: {kind: pierce, strength: 3}}
      cranequin:
        {name: {fr: Cranequin, en: Crank}, glyph: ⚙, max: 10, cost: *usual,
         power: {kind: attack_speed, strength: 3}}
      carreau_lourd:
        {name: {fr: Carreau lourd, en: Heavy Bolt}, glyph: ■, max: 5, cost: *rare,
         power: {kind: damage, strength: 6}}
      eclats:
        {name: {fr: Éclats, en: Shrapnel}, glyph: ✺, max: 5, cost: *rare,
         power: {kind: sweep, strength: 5}}
    awakenings:
      triple_carreau: {name: {fr: Triple carreau, en: Triple Bolt}, power: {kind: multishot, strength: 2}}
      baliste: {name: {fr: Baliste, en: Ballista}, power: {kind: damage, strength: 18}}
      perce_plaque: {name: {fr: Perce-plaque, en: Plate Piercer}, power: {kind: pierce, strength: 35}}
      clouer: {name: {fr: Clouer, en: Pin Down}, power: {kind: stun, chance: 10, seconds: 1}}
      petard: {name: {fr: Pétard, en: Firecracker}, power: {kind: sweep, strength: 45}}
      recul: {name: {fr: Recul, en: Recoil}, power: {kind: knockback, strength: 3}}
      grappin: {name: {fr: Grappin, en: Grapple}, power: {kind: pull, strength: 4, chance: 20}}
      fumigene: {name: {fr: Fumigène, en: Smoke Bolt}, power: {kind: blind, chance: 15, seconds: 2}}
      carreau_amer: {name: {fr: Carreau amer, en: Bitter Bolt}, power: {kind: weaken, strength: 2, chance: 15, seconds: 4}}
      embuscade: {name: {fr: Embuscade, en: Ambush}, power: {kind: critical, strength: 40}}

  trident:
    name: Trident
    slot: hand
    items: [trident, trident, trident, trident]
    enchants:
      maree:
        {name: {fr: Marée, en: Tide}, glyph: ≈, max: 10, cost: *usual,
         power: {kind: damage, strength: 3}}
      orage:
        {name: {fr: Orage, en: Storm}, glyph: ϟ, max: 5, cost: *usual,
         power: {kind: lightning, strength: 1, chance: 12}}
      ressac:
        {name: {fr: Ressac, en: Undertow}, glyph: ↩, max: 5, cost: *rare,
         power: {kind: pull, strength: 0.5, chance: 30}}
      sirop:
        {name: {fr: Sirop, en: Syrup}, glyph: ☔, max: 5, cost: *rare,
         power: {kind: lifesteal, strength: 1.5}}
    awakenings:
      tempete: {name: {fr: Tempête, en: Tempest}, power: {kind: lightning, strength: 7, chance: 10}}
      tourbillon: {name: {fr: Tourbillon, en: Whirlpool}, power: {kind: pull, strength: 4, chance: 20}}
      raz_de_maree: {name: {fr: Raz-de-marée, en: Tidal Wave}, power: {kind: sweep, strength: 35}}
      givre: {name: {fr: Givre, en: Frost}, power: {kind: slow, strength: 2, chance: 25, seconds: 3}}
      lame_de_fond: {name: {fr: Lame de fond, en: Groundswell}, power: {kind: knockback, strength: 3}}
      torpille: {name: {fr: Torpille, en: Torpedo}, power: {kind: dash, strength: 4}}
      abysses: {name: {fr: Abysses, en: Abyss}, power: {kind: blind, chance: 12, seconds: 2}}
      source: {name: {fr: Source, en: Spring}, power: {kind: heal_on_kill, strength: 6}}
      harpon: {name: {fr: Harpon, en: Harpoon}, power: {kind: velocity, strength: 30}}
      oursin: {name: {fr: Oursin, en: Urchin}, power: {kind: poison, strength: 2, chance: 15, seconds: 4}}

  casque:
    name: {fr: Casque, en: Helmet}
    slot: head
    items: [leather_helmet, iron_helmet, diamond_helmet, netherite_helmet]
    enchants:
      calotte:
        {name: {fr: Calotte, en: Skullcap}, glyph: ⛨, max: 10, cost: *usual,
         power: {kind: protection, strength: 1}}
      visiere:
        {name: {fr: Visière, en: Visor}, glyph: ▤, max: 10, cost: *usual,
         power: {kind: projectile_protection, strength: 2}}
      sang_froid:
        {name: {fr: Sang-froid, en: Composure}, glyph: ❄, max: 5, cost: *rare,
         power: {kind: fire_protection, strength: 4}}
      vigilance:
        {name: Vigilance, glyph: ◉, max: 5, cost: *rare,
         power: {kind: dodge, strength: 0.6}}
    awakenings:
      toque: {name: {fr: Toque, en: Chef's Hat}, power: {kind: protection, strength: 6}}
      sixieme_sens: {name: {fr: Sixième sens, en: Sixth Sense}, power: {kind: dodge, strength: 5}}
      sentinelle: {name: {fr: Sentinelle, en: Sentry}, power: {kind: reveal, seconds: 5}}
      tete_dure: {name: {fr: Tête dure, en: Hard Head}, power: {kind: steadfast, strength: 30}}
      couronne: {name: {fr: Couronne, en: Crown}, power: {kind: max_health, strength: 2}}
      lucidite: {name: {fr: Lucidité, en: Clarity}, power: {kind: critical, strength: 12}}
      auvent: {name: {fr: Auvent, en: Awning}, power: {kind: projectile_protection, strength: 20}}
      tete_froide: {name: {fr: Tête froide, en: Cool Head}, power: {kind: fire_protection, strength: 30}}
      regard_noir: {name: {fr: Regard noir, en: Glare}, power: {kind: weaken, strength: 1, chance: 10, seconds: 3}}
      meditation: {name: {fr: Méditation, en: Meditation}, power: {kind: regeneration, strength: 1, chance: 10, seconds: 4}}

  plastron:
    name: {fr: Plastron, en: Chestplate}
    slot: chest
    items: [leather_chestplate, iron_chestplate, diamond_chestplate, netherite_chestplate]
    enchants:
      croute:
        {name: {fr: Croûte, en: Crust}, glyph: ⛨, max: 10, cost: *usual,
         power: {kind: protection, strength: 1.5}}
      vitalite:
        {name: {fr: Vitalité, en: Vitality}, glyph: ❤, max: 4, cost: *usual,
         power: {kind: max_health, strength: 1}}
      epines:
        {name: {fr: Épines, en: Thorns}, glyph: ✳, max: 5, cost: *rare,
         power: {kind: thorns, strength: 3}}
      glacage:
        {name: {fr: Glaçage, en: Icing}, glyph: ❅, max: 5, cost: *rare,
         power: {kind: absorption, strength: 1, chance: 10, seconds: 6}}
    awakenings:
      forteresse: {name: {fr: Forteresse, en: Fortress}, power: {kind: protection, strength: 9}}
      grand_coeur: {name: {fr: Grand cœur, en: Big Heart}, power: {kind: max_health, strength: 4}}
      nougatine: {name: Nougatine, power: {kind: thorns, strength: 18}}
      phenix: {name: {fr: Phénix, en: Phoenix}, power: {kind: second_life, strength: 6, seconds: 600}}
      enrobage: {name: {fr: Enrobage, en: Coating}, power: {kind: absorption, strength: 6, chance: 10, seconds: 6}}
      levain: {name: {fr: Levain, en: Leaven}, power: {kind: regeneration, strength: 2, chance: 10, seconds: 3}}
      blindage: {name: {fr: Blindage, en: Plating}, power: {kind: blast_protection, strength: 30}}
      four_chaud: {name: {fr: Four chaud, en: Hot Oven}, power: {kind: fire, strength: 1, chance: 20, seconds: 3}}
      colosse: {name: {fr: Colosse, en: Colossus}, power: {kind: steadfast, strength: 50}}
      appetit: {name: {fr: Appétit, en: Appetite}, power: {kind: lifesteal, strength: 4}}

  jambieres:
    name: {fr: Jambières, en: Leggings}
    slot: legs
    items: [leather_leggings, iron_leggings, diamond_leggings, netherite_leggings]
    enchants:
      feuilletage:
        {name: {fr: Feuilletage, en: Layering}, glyph: ⛨, max: 10, cost: *usual,
         power: {kind: protection, strength: 1.2}}
      aplomb:
        {name: {fr: Aplomb, en: Footing}, glyph: ⚓, max: 10, cost: *usual,
         power: {kind: steadfast, strength: 3}}
      pare_eclats:
        {name: {fr: Pare-éclats, en: Blast Guard}, glyph: ✹, max: 5, cost: *rare,
         power: {kind: blast_protection, strength: 4}}
      endurance:
        {name: {fr: Endurance, en: Stamina}, glyph: ✚, max: 2, cost: *rare,
         power: {kind: regeneration, strength: 1, chance: 8, seconds: 3}}
    awakenings:
      pilier: {name: {fr: Pilier, en: Pillar}, power: {kind: steadfast, strength: 40}}
      mille_feuille: {name: Mille-feuille, power: {kind: protection, strength: 7}}
      souplesse: {name: {fr: Souplesse, en: Suppleness}, power: {kind: dodge, strength: 5}}
      marathon: {name: Marathon, power: {kind: speed, strength: 8}}
      reserve: {name: {fr: Réserve, en: Reserve}, power: {kind: max_health, strength: 3}}
      ronces: {name: {fr: Ronces, en: Brambles}, power: {kind: thorns, strength: 12}}
      tablier: {name: {fr: Tablier, en: Apron}, power: {kind: fire_protection, strength: 30}}
      melasse: {name: {fr: Mélasse, en: Molasses}, power: {kind: slow, strength: 1, chance: 20, seconds: 3}}
      rembourrage: {name: {fr: Rembourrage, en: Padding}, power: {kind: absorption, strength: 4, chance: 10, seconds: 6}}
      repas_complet: {name: {fr: Repas complet, en: Square Meal}, power: {kind: heal_on_kill, strength: 4}}

  bottes:
    name: {fr: Bottes, en: Boots}
    slot: feet
    items: [leather_boots, iron_boots, diamond_boots, netherite_boots]
    enchants:
      semelle:
        {name: {fr: Semelle, en: Sole}, glyph: ⛨, max: 10, cost: *usual,
         power: {kind: protection, strength: 0.8}}
      celerite:
        {name: {fr: Célérité, en: Swiftness}, glyph: », max: 10, cost: *usual,
         power: {kind: speed, strength: 1.5}}
      guimauve:
        {name: {fr: Guimauve, en: Marshmallow}, glyph: ☁, max: 5, cost: *rare,
         power: {kind: fall_protection, strength: 10}}
      ressort:
        {name: {fr: Ressort, en: Spring Heel}, glyph: ⬆, max: 2, cost: *rare,
         power: {kind: jump, strength: 1}}
    awakenings:
      sept_lieues: {name: {fr: Sept lieues, en: Seven Leagues}, power: {kind: speed, strength: 15}}
      meringue: {name: Meringue, power: {kind: fall_protection, strength: 50}}
      souffle: {name: Soufflé, power: {kind: jump, strength: 2}}
      entrechat: {name: {fr: Entrechat, en: Caper}, power: {kind: dodge, strength: 6}}
      crampons: {name: Crampons, power: {kind: steadfast, strength: 30}}
      marche_sur_braises: {name: {fr: Marche sur braises, en: Firewalk}, power: {kind: fire_protection, strength: 35}}
      ruade: {name: {fr: Ruade, en: Kick}, power: {kind: knockback, strength: 2, chance: 25}}
      glissade: {name: {fr: Glissade, en: Slide}, power: {kind: dash, strength: 2}}
      sabots: {name: {fr: Sabots, en: Clogs}, power: {kind: protection, strength: 5}}
      promenade: {name: {fr: Promenade, en: Stroll}, power: {kind: regeneration, strength: 1, chance: 12, seconds: 4}}
