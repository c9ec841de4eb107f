help:
  rank: "<aqua>{command}</aqua> <gray>les rangs, et ce qu'il te manque"
  rankup: "<aqua>{command} [max]</aqua> <gray>passer au rang suivant, ou aussi loin que possible"
  admin: "<aqua>{command}</aqua> <gray>la pioche de chaque rang"

history:
  kind:
    rankup: "Nouveau rang"

rank:
  reached: "<gold>Nouveau rang : {rank} !"
  pickaxe: "<gray>Ta pioche casse {width} × {height} blocs par coup."
  unlocks:
    craft: "<gray>Tu peux tout fabriquer : <aqua>{command}"
    prestige: "<gray>Le prestige t'est ouvert : <aqua>{command}"
    spatula: "<gray>Ta pioche peut devenir une Spatule : <aqua>{command}"
  opens: "<gray>Le monde {world} t'est ouvert."
  menu:
    title: "Rangs"
    perks: "<gray>Zone {width} × {height} · double {double} % · vente × {sale}"
    passed: "<green>Acquis"
    current: "<green>Ton rang"
    click: "<yellow>Clic : passer ce rang · Shift : aussi loin que possible"
    craft: "<yellow>Clic : en fabriquer 1, avec les étapes"
  set: "<gray>Ton rang est maintenant {rank}."
  table:
    title: "<gold>La pioche, rang par rang"
    line: "<dark_gray>{number}.</dark_gray> {rank} <gray>Efficacité {efficiency} · zone {width} × {height} · double {double} % · ventes × {sale}"

moment:
  pickaxe:
    title: "<white>Pioche {rank}"
    subtitle: "<gray>{width} × {height} blocs par coup"
    chat: "<white>{name}</white> <gray>tient une pioche {rank}."
  rank:
    title: "<bold>{rank}"
    subtitle: "<gold>Nouveau rang !"
    chat: "<white>{name}</white> <gray>passe {rank} !"
