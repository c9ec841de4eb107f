help:
  airdrop: "<aqua>{command}</aqua> <gray>the dropped crates: where and when"

history:
  kind:
    airdrop: "Airdrop"

moment:
  airdrop-soon:
    title: "<gold>Airdrop"
    subtitle: "<gray>In {number} min, on {world}"
    chat: "<gold>An airdrop lands in {number} min, on {world}."
  airdrop:
    title: "<gold>Airdrop!"
    subtitle: "<gray>{number} {number|crate|crates} on the surface"
    chat: "<gold>{number} {number|crate has|crates have} just landed on {world}!"

airdrop:
  gone: "That crate is no longer there."
  claimed: "<gold>In the crate:</gold> <gray>{won}"
  next: "<gray>The next airdrop is in <white>{time}</white>, on {world}."
  left: "<gold>Crates left on {world}: {count}.</gold> <gray>{spots}"
  spot: "(x {x}, z {z})"
  too-new: "Mine {missing} more {missing|block|blocks} before you open an airdrop's crates."
  had-enough: "You have already opened {most} {most|crate|crates} of this airdrop. The rest are for other players."

limit:
  airdrop-crates: "{count} {count|crate|crates} in an airdrop"
