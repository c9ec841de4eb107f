# The pills at the top of the screen, for players who have the resource pack. Each shows a placeholder:
# a currency, rank, next_rank, next_rank_progress, multiplier, level, blocks, prestige, ascension, gang,
# pet or grade. One with no value is hidden.
# A prestige is written in its own colour, from prestige.yml.

pills:
  tokens: {name: Tokens, icon: "\uE030", colour: "#FFAA00"}
  gems: {name: Gems, icon: "\uE031", colour: "#55FFFF"}
  shards: {name: Shards, icon: "\uE032", colour: "#B45CFF"}
  prestige: {name: Prestige, icon: "\uE033", colour: "#ED433E"}
  gang: {name: Gang, icon: "\uE034", colour: "#62ED3E"}
  pet: {name: Pet, icon: "\uE035", colour: "#FF6EC7"}
