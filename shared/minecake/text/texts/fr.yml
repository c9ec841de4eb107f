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
  unknown-item: "L'objet « {item} » n'existe pas."
  unknown-currency: "La devise {currency} n'existe pas."
  ambiguous-amount: "{typed} peut vouloir dire {small} ou {large}. Écris celui que tu veux."
  invalid-config: "Cette configuration est refusée ; l'ancienne reste en place."
  not-enough: "Il te manque : {missing}."
  balance-full: "Ce compte est plein : il ne peut pas dépasser 1 000 000 000 000 000."
  frozen: "Ton compte est gelé. Adresse-toi à un modérateur."
  other-frozen: "Le compte de l'autre joueur est gelé. Le tien ne l'est pas."
  self-payment: "Tu ne peux pas te payer toi-même."
  not-payable: "On ne peut pas payer en {currency}."
  nothing-to-sell: "Tu n'as rien à vendre. Les objets précieux ne se vendent que nommés : {sell} OBJET."
  not-craftable: "{item} ne se fabrique pas : ça se mine."
  not-edible: "{item} ne se mange pas."
  rank-too-low: "{what} demande le rang {rank}."
  top-rank: "Rang maximum atteint : tu es {rank}."
  batch-expired: "Ces coups sont trop anciens pour être joués."
  clock-skew: "Ces coups sont datés de {ahead_ms} ms dans le futur : utilise l'heure du Welcome."
  not-in-world: "Tu n'es pas dans ce monde."
  stale-epoch: "Ce monde vient d'être régénéré."
  invalid-angle: "La direction de ce coup est invalide."
  out-of-reach: "Ce bloc est trop loin."
  too-many-calls: "Tu fais trop de choses à la fois. Attends un instant, puis réessaie."
  too-fast: "Tu frappes trop vite."
  implausible: "Tu ne peux pas atteindre ce bloc d'ici."
  conflict: "Quelqu'un d'autre a modifié {what} entre-temps. Rien n'a été enregistré."
  switched-off: "Ce système est désactivé."
  unknown-choice: "« {typed} » n'existe pas. Au choix : {choices}."

  nothing-left: "Il n'y a plus de {currency} sur ce compte."
amount:
  not-a-number: "« {typed} » n'est pas un nombre. Exemples : 1500, 1 500, 1,5k."
  not-positive: "« {typed} » : il faut plus que zéro."
  too-fine: "« {typed} » a plus de trois décimales."
  not-whole: "« {typed} » : il faut un nombre entier."
  too-large: "« {typed} » dépasse 1 000 000 000 000 000."

quantity: "{count} × {item}"

time:
  seconds: "{count} s"
  minutes: "{count} min"
  hours: "{count} h"
  days: "{count} j"

  both: "{first} {second}"
  not-a-length: "« {typed} » n'est pas une durée. Exemples : 30min, 2h, 7j."
  not-a-date: "« {typed} » n'est pas une date. Exemples : 2027-03-25 18:00, demain 18h, samedi 20:30, dans 2h."
  not-an-instant: "« {typed} » n'est ni une durée ni une date. Exemples : 2h, 3j, 14:30, 2027-03-25 14:30."
  too-long: "« {typed} » dépasse dix ans."
  two-readings: "« {typed} » peut se lire de deux façons. Au choix : {readings}."
  clocks-changed: "« {typed} » tombe dans un changement d'heure. Il faut son décalage, comme dans 2027-10-31 02:30+02:00."

freeze:
  started: "<red>Un modérateur a gelé ton compte : tu peux miner, mais rien ne peut en sortir."
  ended: "<green>Ton compte n'est plus gelé."

debt:
  owed: "<red>Tu dois {what}.</red> <gray>Ce que tu en gagneras remboursera cette dette."
  repaid: "<green>Ta dette est remboursée."

progress:
  level: "niveau {level}"
  nothing: "rien"

need:
  met: "<green>✔</green> {what}  <dark_gray>Tu as : {held} / {needed}"
  unmet: "<red>✘</red> {what}  <gray>Tu as : {held} / {needed}"

menu:
  locked: "<gray>Rang requis : {rank}"
  on: "<green>Activé.</green> <gray>Clic : désactiver"
  off: "<yellow>Désactivé.</yellow> <gray>Clic : activer"
  greyed: "<dark_gray>{name}"

history:
  title: "<gold>Ton historique, page {page}"
  line: "<dark_gray>il y a {age}</dark_gray> <white>{kind}</white> <gray>{changes}"
  gained: "<green>+</green>{what}"
  spent: "<red>-</red>{what}"
  more: "<gray>La suite : <aqua>{command}"
  empty: "<gray>Il n'y a rien sur cette page de ton historique."

  erased-player: "joueur effacé"
  kind:
    repayment: "Remboursement de dette"

operator:
  key-limit:
    source: "Cette clé ne sert que pour ces sources : {allowed}."
    asset: "Cette clé ne sert que pour : {allowed}."
    amount: "Cette clé est limitée à {most} par appel."
    daily: "Cette clé est limitée à {most} par jour."
    needs-source: "Seule une source limite ce qu'une clé peut reprendre : donnez-lui-en une."
    scopes: "Une clé limitée ne peut avoir que ces droits : {scopes}."
  bad-note: "Un motif fait au plus {limit} caractères imprimables."
  holds-less: "{name} n'a que {held}."
  not-oneself: "Tu ne peux pas te modérer toi-même."
  unknown-rank: "Le rang « {rank} » n'existe pas. Au choix : {ranks}."
  out-of-range: "Il faut un nombre de {lowest} à {highest}."
  undo:
    not-theirs: "Ce joueur n'a pas de transaction de ce numéro."
    still-open: "Cette heure de minage n'est pas terminée. Un retour en arrière peut la reprendre dès maintenant."
    not-reversible: "Une annulation ou un passage par un dépôt ne s'annule pas : donnez ou retirez plutôt."
    rolled-back: "Un retour en arrière a déjà repris tout ou partie de cette transaction. Annulez-le d'abord."
    already-undone: "Cette transaction a déjà été annulée."
    already-spent: "Ce qui a été reçu est déjà dépensé : il manque {missing}."

gain:
  bonus: "{gain} +{percent} %"
  chance: "{gain} : {percent} % des coups"
  xp: "XP"
  double: "Chance de doubler"
  enchant-chance: "Chance des enchantements"
  dynamite: "Explosion"
  void-harvest: "Gains doublés tout au fond"
  source:
    rank: "Rang"

shop:
  menu:
    price: "Prix"

gear:
  numbered: "{name} #{number}"
reader:
  ambiguous: "Cette ligne peut se lire de plusieurs façons. Écris celle que tu veux : {readings}."
  reading: "<aqua>{line}</aqua>"
  more-readings: "ou {count} {count|autre|autres}"
  unknown: "Rien ne s'appelle « {typed} » ici. La touche Tab propose des noms."
  near-miss: "« {typed} » n'existe pas. C'est peut-être : {choices}."
  near-command: "La commande /{name} n'existe pas. C'est peut-être : <aqua>{choices}</aqua>"
  did-you-mean: "C'est peut-être : {choices}."
  and: "{cause} {hint}"
  name-in-quotes: "Si {name} est un joueur, mets son nom entre guillemets."
  which: "« {typed} » est ambigu. Au choix : {choices}."
  with-id: "{id} ({name})"
price:
  met: "<gray>{what} :</gray> {price} <green>✔</green> <dark_gray>(tu as {held})"
  unmet: "<gray>{what} :</gray> {price} <red>✘</red> <gray>(tu as {held})"
