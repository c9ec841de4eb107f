help:
  koth: "<aqua>{command}</aqua> <gray>king of the hill: where and when"

history:
  kind:
    koth: "KOTH"

moment:
  koth-start:
    title: "<red><bold>KOTH"
    subtitle: "<gray>Hold the zone for {number} min"
    chat: "<red>The KOTH begins!</red> <gray>The gang that holds the zone alone for {number} min wins."
  koth-control:
    title: "<green>[{what}]"
    subtitle: "<gray>takes control of the koth"
    chat: "<green>[{what}]</green> <white>{name}</white> <gray>takes control of the koth"
  koth-won:
    title: "<gold>[{what}]"
    subtitle: "<gray>wins the KOTH"
    chat: "<gold>[{what}]</gold> <white>{name}</white> <gold>wins the KOTH!"
  koth-over:
    title: "<gray>KOTH"
    subtitle: "<gray>No winner"
    chat: "<gray>The KOTH ends with no winner."

koth:
  hub: "Hub"
  where: "<gray>Zone: {place}, x {x}, y {y}, z {z}"
  next: "<gray>The next KOTH is in <white>{time}</white>."
  running: "<gold>A KOTH is running, with {time} left."
  free: "<gray>No gang holds the zone."
  held: "<green>[{tag}]</green> <gray>holds the zone: <white>{held}</white> / {needed} s"
  contested: "<red>The zone is contested.</red> <gray>The clock is paused at {held} / {needed} s"
  prize: "<gold>Your share of the KOTH:</gold> <gray>{prize}"
  already: "A KOTH is already running."
  none: "No KOTH is running."
  too-new: "<gray>Your gang has won! To get a reward of your own, you must have mined {needed} {needed|block|blocks}."
