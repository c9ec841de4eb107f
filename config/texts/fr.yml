# What players read, in MiniMessage. A text may use the {placeholders} that it has here, and no other.
# One that is left out falls back to the text that ships with the game.

refusal:
  line: "<red>{text}"
  unavailable: "Le jeu ne répond pas pour le moment. Réessaie dans un instant."
  missing-key: "Il manque la clé : envoie l'en-tête Authorization: Bearer CLÉ."
  unauthenticated: "Cette clé n'ouvre pas cette API."
  malformed: "Requête invalide : {detail}."
  too-large: "C'est trop gros : {detail}."
  not-possible: "Impossible : {detail}."
  unknown-method: "Cet appel n'existe pas : {call}. Les appels sont des POST /paquet.Service/Méthode."
  id-reused: "L'identifiant {id} a déjà servi pour autre chose."
  stale-session: "Ta session est terminée. Reconnecte-toi."
  forbidden: "Tu n'as pas la permission de faire ça."
  unknown-command: "La commande /{name} n'existe pas. {help} les donne toutes."
  bad-usage: "Utilisation : {usage}"
  unknown-player: "Aucun joueur ne s'appelle {name}."
  unknown-world: "Le monde {world} n'existe pas, ou il est éteint."
  unknown-space: "Ce monde n'existe pas, ou il est éteint."
  unknown-item: "L'objet {item} n'existe pas. Donne son nom, ou un identifiant comme miel:common."
  unknown-currency: "La devise {currency} n'existe pas."
  ambiguous-amount: "{typed} peut vouloir dire {small} ou {large}. Écris celui que tu veux."
  invalid-config: "Cette configuration est refusée ; l'ancienne reste en place."
  not-enough: "Il te manque : {missing}."
  balance-full: "Ce compte est plein : il ne peut pas dépasser 1 000 000 000 000 000."
  frozen: "Ce compte est gelé."
  self-payment: "Tu ne peux pas te payer toi-même."
  not-payable: "On ne peut pas payer en {currency}."
  nothing-to-sell: "Tu n'as rien à vendre. Les objets précieux ne se vendent que nommés : {sell} OBJET."
  not-craftable: "{item} ne se fabrique pas : ça se mine."
  rank-too-low: "{what} demande le rang {rank}."
  top-rank: "Rang maximum atteint : tu es {rank}."
  batch-expired: "Ces coups sont trop anciens pour être joués."
  clock-skew: "Ces coups sont datés de {ahead_ms} ms dans le futur : utilise l'heure du Welcome."
  not-in-world: "Tu n'es pas dans ce monde."
  stale-epoch: "Ce monde vient d'être régénéré."
  invalid-angle: "La direction de ce coup est invalide."
  out-of-reach: "Ce bloc est trop loin."
  too-fast: "Tu frappes trop vite."

amount:
  not-a-number: "« {typed} » n'est pas un nombre. Exemples : 1500, 1 500, 1,5k."
  not-positive: "« {typed} » : il faut plus que zéro."
  too-fine: "« {typed} » a plus de trois décimales."
  not-whole: "« {typed} » : il faut un nombre entier."
  too-large: "« {typed} » dépasse 1 000 000 000 000 000."

quantity: "{count} × {item}"

need:
  met: "<green>✔</green> {what}  <dark_gray>Tu as : {held} / {needed}"
  unmet: "<red>✘</red> {what}  <gray>Tu as : {held} / {needed}"

menu:
  locked: "<gray>Rang requis : {rank}"
  greyed: "<dark_gray>{name}"

session:
  welcome: "<gray>Bienvenue sur <gold>MineCake</gold>, <white>{name}</white> ! Ton rang : {rank}."
  joined-elsewhere: "Tu viens de te connecter ailleurs."
  expired: "Ce serveur ne répondait plus. Reconnecte-toi."

help:
  title: "<gold>Les commandes de MineCake"
  help: "<aqua>{command}</aqua> <gray>cette liste"
  balance: "<aqua>{command}</aqua> <gray>ton solde"
  inventory: "<aqua>{command}</aqua> <gray>tes objets"
  pay: "<aqua>{command} JOUEUR MONTANT [DEVISE]</aqua> <gray>payer quelqu'un"
  sell: "<aqua>{command} [OBJET [NOMBRE]]</aqua> <gray>vendre tes ressources courantes, ou un objet"
  autosell: "<aqua>{command} [RARETÉ] [on|off]</aqua> <gray>vendre en minant"
  craft: "<aqua>{command} [OBJET [NOMBRE|max] [auto]]</aqua> <gray>fabriquer ; auto fait aussi les étapes manquantes"
  rank: "<aqua>{command}</aqua> <gray>les rangs, et ce qu'il te manque"
  rankup: "<aqua>{command} [max]</aqua> <gray>passer au rang suivant, ou aussi loin que possible"
  world: "<aqua>{command} [MONDE]</aqua> <gray>entrer dans un monde"
  hub: "<aqua>{command}</aqua> <gray>revenir au hub"

wallet:
  balance: "<gray>{name} : {amount}"
  item: "<white>{stack} <dark_gray>{id}"
  no-items: "<gray>Ton inventaire est vide."
  paid: "<gray>Tu as payé {amount} à <white>{name}</white>. Il te reste {balance}."
  received: "<gray><white>{name}</white> t'a payé {amount}."
  given: "<gray>Tu as reçu {gift}."

sell:
  line: "<gray>{count} × {item} → {total}"
  total: "<green>Vendu pour {total}.</green> <gray>Solde : {balance}"
  none-held: "Tu n'as pas de {item}."
  balance-full: "<yellow>Ton solde est plein : tu gardes le reste."

autosell:
  on: "<green>Vente auto :</green> <white>{rarities}"
  off: "<gray>Vente auto désactivée."
  menu:
    title: "Vente auto"
    name: "<color:{colour}>{rarity}"
    price: "<gray>Prix à l'unité : {price}"
    sold: "<green>Vendue en minant.</green> <gray>Clic : la garder"
    kept: "<yellow>Gardée.</yellow> <gray>Clic : la vendre en minant"

craft:
  done: "<green>Fabriqué : {count} × {item}</green> <gray>avec {used}."
  unavailable: "{item} ne peut pas être fabriqué pour le moment."
  menu:
    title: "Craft"
    held: "<gray>En stock : {count}"
    click: "<yellow>Clic : 1 · Shift : max · Droit : 1 avec les étapes"
    page: "<white>Page {page}"

rank:
  reached: "<gold>Nouveau rang : {rank} !"
  pickaxe: "<gray>Ta pioche casse {width} × {height} blocs par coup."
  opens: "<gray>Le monde {world} t'est ouvert."
  menu:
    title: "Rangs"
    perks: "<gray>Zone {width} × {height} · double {double} % · vente × {sale}"
    passed: "<green>Acquis"
    current: "<green>Ton rang"
    click: "<yellow>Clic : passer ce rang · Shift : aussi loin que possible"
    craft: "<yellow>Clic : en fabriquer 1, avec les étapes"

travel:
  entered: "<gray>Bienvenue dans {world}."
  hub: "<gray>Te voilà au hub."
  regenerated: "<gray>{world} a été régénéré : te voilà à la surface."
  closed: "<gray>Ce monde a fermé : te voilà au hub."
  menu:
    title: "Mondes"
    click: "<yellow>Clic : entrer"

cue:
  common: "<gray>{text}"
  rare: "<white>{text}"
  epic: "<#B45CFF>{text}"
  legendary: "<gold><bold>{text}"
  diabetic: "<#FF6EC7><bold>{text}"

announce:
  find: "<#FF6EC7>✦</#FF6EC7> <white>{name}</white> <gray>a trouvé</gray> {item} <gray>!"
  finds: "<#FF6EC7>✦ {count} Diabétiques</#FF6EC7> <gray>trouvées par</gray> <white>{names}"
