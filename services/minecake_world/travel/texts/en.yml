help:
  world: "<aqua>{command} [WORLD]</aqua> <gray>enter a world, where you left it"
  guide: "<aqua>{command} [WORLD]</aqua> <gray>start again elsewhere, on the surface"
  hub: "<aqua>{command}</aqua> <gray>go back to the hub"

travel:
  entered: "<gray>Welcome to {world}."
  hub: "<gray>You are in the hub."
  regenerated: "<gray>{world} was regenerated: you are back on the surface."
  needs-rank: "<gray>{world} needs the rank {rank}: you are back in the hub."
  closed: "<gray>That world has closed: you are back in the hub."
  menu:
    title: "Worlds"
    click: "<yellow>Click: your last hole · Right: elsewhere, on the surface"
