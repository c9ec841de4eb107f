help:
  world: "<aqua>{command} [MONDE]</aqua> <gray>entrer dans un monde, là où tu l'as quitté"
  guide: "<aqua>{command} [MONDE]</aqua> <gray>repartir ailleurs, à la surface"
  hub: "<aqua>{command}</aqua> <gray>revenir au hub"

travel:
  entered: "<gray>Bienvenue dans {world}."
  hub: "<gray>Te voilà au hub."
  regenerated: "<gray>{world} a été régénéré : te voilà à la surface."
  needs-rank: "<gray>{world} demande le rang {rank} : te voilà au hub."
  closed: "<gray>Ce monde a fermé : te voilà au hub."
  menu:
    title: "Mondes"
    click: "<yellow>Clic : ton dernier trou · Droit : ailleurs, à la surface"
