done:
  airdrop: ["Les caisses sont larguées.", "The crates have landed."]

action:
  StartAirdrop: ["Largage lancé", "Started an airdrop"]

social:
  crates: ["Caisses restantes\_: {count}", "Crates left: {count}"]

system:
  airdrops: ["Largages", "Airdrops"]
