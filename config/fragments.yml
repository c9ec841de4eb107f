# A fragment's item id is fragment:<kind><level>, such as fragment:xp1. Mining finds those of level 1.
# The best one held of each kind raises its gain by `percent` a level.

max-level: 5
merge-count: 3  # of one level, for one of the next
percent: 5
mined: 0.0004  # the chance for each kind, in percent, that a broken block gives one

# By their gain, as in enchants.yml.
kinds:
  cookies:
    name: {fr: Fragment de Cookies, en: Cookie Fragment}
    colour: "#F5B82E"
    item: {nexo: fragment_cookies, vanilla: resin_clump}
  tokens:
    name: {fr: Fragment de Tokens, en: Token Fragment}
    colour: "#FFAA00"
    item: {nexo: fragment_tokens, vanilla: raw_gold}
  gems:
    name: {fr: Fragment de Gems, en: Gem Fragment}
    colour: "#55FFFF"
    item: {nexo: fragment_gems, vanilla: prismarine_shard}
  shards:
    name: {fr: Fragment de Shards, en: Shard Fragment}
    colour: "#B45CFF"
    item: {nexo: fragment_shards, vanilla: popped_chorus_fruit}
  xp:
    name: {fr: Fragment d'XP, en: XP Fragment}
    colour: "#62ED3E"
    item: {nexo: fragment_xp, vanilla: turtle_scute}
  enchant_chance:
    name: {fr: Fragment de chance, en: Luck Fragment}
    colour: "#FF6EC7"
    item: {nexo: fragment_luck, vanilla: pink_petals}
