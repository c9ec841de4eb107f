# The pickaxe's enchants. Level n costs base + step × (n − 1).
#
# Each has a `gain`, which every level raises by `percent`, or a potion `effect`, whose level is its own.
# A gain is a mined currency, cookies, xp, keys, fragments, double or enchant_chance. For dynamite and
# void_harvest, each level adds `percent` to the chance that a swing sets it off.

# All levels together are at most this many times the pickaxe's level.
levels-per-pickaxe-level: 5

dynamite-side: 3  # a cube around the target, besides the zone
void-layers: 16  # Void Harvest doubles a swing's gains in this many of a world's lowest layers

# Each book adds one to the Efficiency that the pickaxe shows.
book:
  name: {fr: Livre d'Efficacité, en: Efficiency Book}
  item: enchanted_book
  colour: "#55AAFF"
  max: 5

enchants:
  cookies:
    name: {fr: Gourmandise, en: Sweet Tooth}
    glyph: ❤
    item: cookie
    gain: cookies
    percent: 1
    max: 50
    cost: {currency: tokens, base: 50, step: 50}
  tokens:
    name: {fr: Tirelire, en: Piggy Bank}
    glyph: ⛁
    item: sunflower
    gain: tokens
    percent: 2
    max: 50
    cost: {currency: tokens, base: 40, step: 40}
  gems:
    name: {fr: Joaillier, en: Jeweller}
    glyph: ◆
    item: diamond
    gain: gems
    percent: 2
    max: 50
    cost: {currency: tokens, base: 60, step: 50}
  shards:
    name: {fr: Cristallier, en: Shard Seeker}
    glyph: ✧
    item: amethyst_shard
    gain: shards
    percent: 2
    max: 50
    cost: {currency: gems, base: 4, step: 3}
  xp:
    name: {fr: Sagesse, en: Wisdom}
    glyph: ✎
    item: experience_bottle
    gain: xp
    percent: 2
    max: 50
    cost: {currency: tokens, base: 20, step: 20}
  double:
    name: {fr: Double ration, en: Second Helping}
    glyph: ✚
    item: rabbit_foot
    gain: double
    percent: 2
    max: 25
    cost: {currency: gems, base: 10, step: 10}
  key_finder:
    name: {fr: Serrurier, en: Key Finder}
    glyph: ⚿
    item: tripwire_hook
    gain: keys
    percent: 5
    max: 40
    cost: {currency: tokens, base: 100, step: 60}
  fragment_finder:
    name: {fr: Archéologue, en: Archaeologist}
    glyph: ❖
    item: brush
    gain: fragments
    percent: 5
    max: 40
    cost: {currency: gems, base: 5, step: 4}
  dynamite:
    name: Dynamite
    glyph: ✹
    item: tnt
    gain: dynamite
    percent: 0.1
    max: 50
    cost: {currency: gems, base: 10, step: 6}
  void_harvest:
    name: Void Harvest
    glyph: ☽
    item: ender_pearl
    gain: void_harvest
    percent: 0.5
    max: 50
    cost: {currency: shards, base: 2, step: 1}
  jump_boost:
    name: Jump Boost
    glyph: ⬆
    item: slime_ball
    effect: jump_boost
    max: 3
    cost: {currency: tokens, base: 200, step: 400}
  speed:
    name: {fr: Vitesse, en: Speed}
    glyph: ➤
    item: sugar
    effect: speed
    max: 3
    cost: {currency: tokens, base: 300, step: 600}
  night_vision:
    name: {fr: Vision nocturne, en: Night Vision}
    glyph: ☀
    item: golden_carrot
    effect: night_vision
    max: 1
    cost: {currency: cookies, base: 5 000, step: 0}
