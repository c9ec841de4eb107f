# A key, the item key:<crate>, opens one draw. A reward's odds are its weight over the crate's total,
# and players see them. `mined` is the chance, in percent, that a broken block gives a key.
# A reward may also run commands in the game server's console, under a name of its own:
#   - {name: Une heure de vol, item: feather, console: ["tempfly give {name} 1h"], weight: 3}

crates:
  vote:
    name: {fr: Caisse de vote, en: Vote Crate}
    colour: "#3EEDDD"
    item: chest
    key: {name: {fr: Clé de vote, en: Vote Key}, item: {nexo: key_vote, vanilla: trial_key}}
    rank: muffin
    mined: 0.0002
    rewards:
      - {gives: tokens, amount: 250, weight: 22}
      - {gives: gems, amount: 15, weight: 12}
      - {gives: "vial:cookies1", weight: 12}
      - {gives: "vial:tokens1", weight: 12}
      - {gives: "vial:xp2", weight: 10}
      - {gives: "vial:gems2", weight: 7}
      - {gives: "vial:shards2", weight: 5}
      - {gives: "vial:cookies3", weight: 3}
      - {gives: "key:pet", weight: 5}
      - {gives: "scroll:reglisse", weight: 6}
      - {gives: "scroll:menthe", weight: 3}
      - {gives: "scroll:violette", weight: 3}
  pet:
    name: {fr: Caisse de pets, en: Pet Crate}
    colour: "#5B4FF0"
    item: ender_chest
    key: {name: {fr: Clé de pet, en: Pet Key}, item: {nexo: key_pet, vanilla: ominous_trial_key}}
    rank: eclair
    mined: 0.00004
    rewards:
      - {gives: "pet:ourson", weight: 25}
      - {gives: "pet:souris", weight: 22}
      - {gives: "pet:renard", weight: 18}
      - {gives: "pet:lapin", weight: 15}
      - {gives: "pet:abeille", weight: 12}
      - {gives: "pet:licorne", weight: 8}
