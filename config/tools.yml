# The pickaxe, which follows its holder's rank.

# Its custom_model_data is the rank's number. The spatula is a look that a rank can unlock.
item: netherite_pickaxe
spatula: {nexo: spatule, vanilla: netherite_shovel}

# The block_break_speed attribute. Under 24, blocks stop breaking instantly.
break-speed: 60

# One tier for each rank. The zone is width × height, at most 18 blocks; `double` is the chance,
# in percent, that a resource drops twice.
tiers:
  miette: {efficiency: 4, width: 1, height: 1, double: 0}
  biscuit: {efficiency: 5, width: 1, height: 2, double: 0}
  muffin: {efficiency: 6, width: 2, height: 2, double: 5}
  cupcake: {efficiency: 7, width: 3, height: 2, double: 10}
  eclair: {efficiency: 8, width: 3, height: 3, double: 20}
  macaron: {efficiency: 9, width: 5, height: 3, double: 30}
  fraisier: {efficiency: 10, width: 5, height: 3, double: 40}
  gluctateur: {efficiency: 10, width: 5, height: 3, double: 50}

swings:
  reach: 6  # blocks, from the eyes
  per-second: 20
  burst: 40  # allowed at once, for a client that lagged
  combo-gap-ms: 1500  # a longer pause starts the combo again
  # A swing through rock, facing away, far from the player's reported position, or from a game
  # server that the player is not on. "count" pays it and counts it for the player. "refuse" counts
  # it and pays nothing: choose that once honest players' counts stay near 0.
  implausible: count

# Level n to n + 1 takes xp-factor × n² XP.
levels:
  xp-factor: 100
  max: 100

# The XP bar's glyphs in the resource pack: 0 %, 10 %… 90 %, then the top level's.
bar-glyphs: "\uE020\uE021\uE022\uE023\uE024\uE025\uE026\uE027\uE028\uE029\uE02A"
# true draws the bar with plain characters for everyone. Players with no resource pack always get that.
fallback: false
