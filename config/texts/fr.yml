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
  not-edible: "{item} ne se mange pas."
  rank-too-low: "{what} demande le rang {rank}."
  top-rank: "Rang maximum atteint : tu es {rank}."
  batch-expired: "Ces coups sont trop anciens pour être joués."
  clock-skew: "Ces coups sont datés de {ahead_ms} ms dans le futur : utilise l'heure du Welcome."
  not-in-world: "Tu n'es pas dans ce monde."
  stale-epoch: "Ce monde vient d'être régénéré."
  invalid-angle: "La direction de ce coup est invalide."
  out-of-reach: "Ce bloc est trop loin."
  too-fast: "Tu frappes trop vite."
  conflict: "Quelqu'un d'autre a modifié {what} entre-temps. Rien n'a été enregistré."
  switched-off: "Ce système est désactivé."
  unknown-choice: "« {typed} » n'existe pas. Au choix : {choices}."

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

need:
  met: "<green>✔</green> {what}  <dark_gray>Tu as : {held} / {needed}"
  unmet: "<red>✘</red> {what}  <gray>Tu as : {held} / {needed}"

menu:
  locked: "<gray>Rang requis : {rank}"
  on: "<green>Activé.</green> <gray>Clic : désactiver"
  off: "<yellow>Désactivé.</yellow> <gray>Clic : activer"
  greyed: "<dark_gray>{name}"

session:
  welcome: "<gray>Bienvenue sur <gold>MineCake</gold>, <white>{name}</white> ! Ton rang : {rank}."
  joined-elsewhere: "Tu viens de te connecter ailleurs."
  expired: "Ce serveur ne répondait plus. Reconnecte-toi."
  erased: "Tes données ont été effacées."

help:
  title: "<gold>Les commandes de MineCake"
  help: "<aqua>{command}</aqua> <gray>cette liste"
  balance: "<aqua>{command}</aqua> <gray>ton solde"
  inventory: "<aqua>{command}</aqua> <gray>tes objets"
  eat: "<aqua>{command} OBJET</aqua> <gray>manger une pièce, pour son effet"
  history: "<aqua>{command} [DEVISE] [PAGE]</aqua> <gray>ce qui est entré et sorti de ton compte"
  pay: "<aqua>{command} JOUEUR MONTANT [DEVISE]</aqua> <gray>payer quelqu'un"
  sell: "<aqua>{command} [OBJET [NOMBRE]]</aqua> <gray>vendre tes ressources courantes, ou un objet"
  autosell: "<aqua>{command} [RARETÉ|garder] [on|off]</aqua> <gray>vendre en minant"
  craft: "<aqua>{command} [OBJET [NOMBRE|max] [auto]]</aqua> <gray>fabriquer ; auto fait aussi les étapes manquantes"
  rank: "<aqua>{command}</aqua> <gray>les rangs, et ce qu'il te manque"
  rankup: "<aqua>{command} [max]</aqua> <gray>passer au rang suivant, ou aussi loin que possible"
  prestige: "<aqua>{command}</aqua> <gray>passer le prochain prestige"
  ascension: "<aqua>{command}</aqua> <gray>changer des prestiges en ascension"
  top: "<aqua>{command} [DEVISE|blocs|niveau|prestige] [PAGE]</aqua> <gray>les classements"
  jar: "<aqua>{command}</aqua> <gray>les jarres et les événements"
  world: "<aqua>{command} [MONDE]</aqua> <gray>entrer dans un monde, là où tu l'as quitté"
  guide: "<aqua>{command} [MONDE]</aqua> <gray>repartir ailleurs, à la surface"
  options: "<aqua>{command} [sons|particules 0-100] [annonces on|off]</aqua> <gray>baisser les effets"
  hub: "<aqua>{command}</aqua> <gray>revenir au hub"
  admin: "<aqua>{command}</aqua> <gray>la pioche de chaque rang"
  multi: "<aqua>{command}</aqua> <gray>tout ce qui multiplie tes gains"
  boost: "<aqua>{command} [TYPE NIVEAU [serveur]]</aqua> <gray>boire une fiole"
  enchant: "<aqua>{command} [ENCHANT [NOMBRE|moitié|max|on|off]] [livre]</aqua> <gray>enchanter ta pioche"
  fragment: "<aqua>{command} [merge [TYPE]]</aqua> <gray>tes fragments, et leur fusion"
  pet: "<aqua>{command} [PET|off]</aqua> <gray>choisir ton pet"
  skin: "<aqua>{command} [SKIN|off]</aqua> <gray>habiller ta pioche"
  crate: "<aqua>{command} [CAISSE [ouvrir [NOMBRE|max]]]</aqua> <gray>les caisses et leurs chances"
  shop: "<aqua>{command} [OBJET [NOMBRE]]</aqua> <gray>acheter des fioles et des livres"
  auction: "<aqua>{command} [vendre OBJET NOMBRE PRIX [DEVISE]|chercher TEXTE|moi|acheter N|annuler N]</aqua> <gray>l'hôtel des ventes"

wallet:
  balance: "<gray>{name} : {amount}"
  item: "<white>{stack} <dark_gray>{id}"
  no-items: "<gray>Ton inventaire est vide."
  paid: "<gray>Tu as payé {amount} à <white>{name}</white>. Il te reste {balance}."
  received: "<gray><white>{name}</white> t'a payé {amount}."
  given: "<gray>Tu as reçu {gift}."
  taken: "<gray>On t'a retiré {what}."
  undone: "<gray>Une de tes transactions a été annulée : voir <aqua>{command}</aqua>."

inventory:
  stack: "{item} <gray>× {count}"
  ate: "<gray>Tu as mangé : {item}."
  picked-up: "<gray>Ramassé : {stack}."
  returned: "<gray>Personne n'a ramassé {stack} : c'est de retour dans ton inventaire."
  gone: "Cette pile n'est plus là."
  too-many: "Tu as déjà {limit} piles au sol : ramasses-en d'abord."

history:
  title: "<gold>Ton historique, page {page}"
  line: "<dark_gray>il y a {age}</dark_gray> <white>{kind}</white> <gray>{changes}"
  gained: "<green>+</green>{what}"
  spent: "<red>-</red>{what}"
  more: "<gray>La suite : <aqua>{command}"
  empty: "<gray>Il n'y a rien sur cette page de ton historique."
  kind:
    mining: "Une heure de minage"
    sell: "Vente"
    craft: "Craft"
    pay: "Paiement ({name})"
    rankup: "Nouveau rang"
    give: "Cadeau"
    eat: "Mangé"
    drop: "Jeté"
    pickup: "Ramassé"
    return: "Rendu"
    take: "Retrait"
    undo: "Annulation"
    import: "Ancien serveur"
    erase: "Compte effacé"
    grant: "Récompense"
    boost: "Boost"
    enchant: "Enchant"
    book: "Livre d'Efficacité"
    merge: "Fusion"
    adopt: "Adoption"
    claim: "Skin"
    crate: "Caisse"
    shop: "Boutique"
    list: "Mise en vente"
    auction: "Hôtel des ventes ({name})"
    tax: "Taxe"

top:
  title: "<gold>Classement : {list}"
  line: "<gray>{place}. <white>{name}</white> {score}"
  own-line: "<yellow>{place}. <bold>{name}</bold> {score}"
  empty: "<gray>Il n'y a personne sur cette page."
  unknown: "Il n'y a pas de classement {name}. Choisis parmi : {lists}."
  lists:
    blocks: "blocs cassés"
    level: "niveau de pioche"
    prestige: "prestiges, ascensions comprises"

sell:
  line: "<gray>{count} × {item} → {total}"
  total: "<green>Vendu pour {total}.</green> <gray>Solde : {balance}"
  keeping: "<gray>Tu gardes ce que demandent tes prochains rangs."
  all-kept: "Tes prochains rangs demandent tout ce que tu as. Pour le vendre quand même : {command}"
  none-held: "Tu n'as pas de {item}."
  balance-full: "<yellow>Ton solde est plein : tu gardes le reste."
  no-price: "{item} ne se vend qu'aux autres joueurs."

autosell:
  on: "<green>Vente auto :</green> <white>{rarities}"
  keeping: "<green>Tes ventes gardent ce que demandent tes prochains rangs."
  not-keeping: "<gray>Tes ventes ne gardent plus rien pour tes prochains rangs."
  summary: "<gray>Vente auto : {count} ressources vendues pour {total}."
  off: "<gray>Vente auto désactivée."
  menu:
    title: "Vente auto"
    name: "<color:{colour}>{rarity}"
    price: "<gray>Prix à l'unité : {price}"
    keep: "<white>Garder ce que demandent mes prochains rangs"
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

prestige:
  name: "Le prestige"
  not-yet: "Il te manque {missing} blocs pour le prestige {level} ({mined} / {needed})."
  too-low: "Une ascension demande {needed} prestiges : il t'en manque {missing}."
  ready: "<gold>Ton prochain prestige est prêt :</gold> <aqua>{command}"
  reached: "<gold>Prestige {level} !</gold> <gray>Ventes × {multiplier}. Le suivant est dans {next} blocs."
  ascended: "<gold>Ascension {ascension} !</gold> <gray>Te voilà P{level}, et tes ventes restent à × {multiplier}."

prefix:
  rank: "{rank}"
  prestige: "<color:{colour}>P{prestige}</color> {rank}"
  ascension: "<gold>A{ascension}</gold> <color:{colour}>P{prestige}</color> {rank}"

pickaxe:
  name: "<color:{colour}>Pioche {rank}"
  spatula: "<color:{colour}>Spatule {rank}"
  efficiency: "<gray>Efficacité {level}"
  level: "<white>Niveau {level}"
  glyph-bar: "<white>{glyph}</white>"
  plain-bar: "<green>{done}</green><dark_gray>{left}</dark_gray>"
  progress: "{bar}  <gray>{percent} %"
  top-level: "{bar}  <gold>MAX"
  goals: "<white>Objectifs d'évolution :"
  cookies: "{what} {count}"
  items: "{count} {what}"
  met: "<green>✔</green> <dark_gray>{goal}"
  unmet: "<red>✘</red> <white>{goal}</white>  <gray>{held}/{needed}"
  top-rank: "<green>✔</green> <dark_gray>Rang maximum atteint"
  rank-hint: "<blue>{command}</blue> <gray>pour passer au rang suivant."
  autosell-hint: "<blue>{command}</blue> <gray>pour gérer la vente auto."
  enchant: "<light_purple>{glyph} {name} {level}"
  dormant: "<dark_gray>{glyph} <strikethrough>{name} {level}"
  skinned: "{name} <gray>·</gray> {skin}"

jar:
  title: "<gold>Les jarres"
  line: "{world} <white>{percent} %</white> <gray>({filled} / {target})"
  everywhere: "Tous les mondes"
  running: "<light_purple>{where} : × {multiplier} pendant encore {time}."
  waiting: "<gray>{where} : × {multiplier} dans {time}."

boss-bar:
  jar: "<light_purple>La jarre de {world} déborde : tout vaut × {multiplier}"
  cake: "<light_purple>Le gâteau de <white>{name}</white> : tout vaut × {multiplier}"
  operator: "<light_purple>{world} : tout vaut × {multiplier}"

options:
  set: "<white>{name}</white> <gray>: {value}"
  on: "<green>oui</green>"
  off: "<yellow>non</yellow>"
  percent: "{percent} %"
  not-a-percent: "« {typed} » : donne un nombre entier de 0 à 100, on ou off."
  names:
    sounds: "Sons"
    particles: "Particules"
    announcements: "Annonces"
    spatula: "La Spatule"
  menu:
    title: "Options"
    volume: "<yellow>Clic : moins · Droit : plus"

travel:
  entered: "<gray>Bienvenue dans {world}."
  hub: "<gray>Te voilà au hub."
  regenerated: "<gray>{world} a été régénéré : te voilà à la surface."
  closed: "<gray>Ce monde a fermé : te voilà au hub."
  menu:
    title: "Mondes"
    click: "<yellow>Clic : ton dernier trou · Droit : ailleurs, à la surface"

cue:
  common: "<gray>{text}"
  rare: "<white>{text}"
  epic: "<#B45CFF>{text}"
  legendary: "<gold><bold>{text}"
  diabetic: "<#FF6EC7><bold>{text}"

# Each moment's texts. juice.yml says which are shown, and to whom; the action bar shows the title.
moment:
  level:
    title: "<green>Pioche niveau {number}"
    subtitle: "<gray>Continue de creuser"
    chat: "<white>{name}</white> <gray>atteint le niveau {number}."
  pickaxe:
    title: "<white>Pioche {rank}"
    subtitle: "<gray>{width} × {height} blocs par coup"
    chat: "<white>{name}</white> <gray>tient une pioche {rank}."
  rank:
    title: "<bold>{rank}"
    subtitle: "<gold>Nouveau rang !"
    chat: "<white>{name}</white> <gray>passe {rank} !"
  notch:
    title: "<gold>Jarre à {number} %"
    subtitle: "{world}"
    chat: "<gold>◆</gold> <gray>La jarre de {world} est remplie à <white>{number} %</white>."
  jar-event:
    title: "<light_purple><bold>La jarre déborde !"
    subtitle: "<white>Tout vaut × {multiplier} pendant {time}"
    chat: "<light_purple>◆ La jarre de {world} déborde : tout y vaut × {multiplier} pendant {time} !"
  cake-event:
    title: "<light_purple><bold>Le gâteau du jour !"
    subtitle: "<white>Tout vaut × {multiplier} pendant {time}"
    chat: "<light_purple>◆ <white>{name}</white> a fait le premier gâteau du jour : tout vaut × {multiplier} pendant {time} !"
  prestige:
    title: "<gold><bold>Prestige {number}"
    subtitle: "<gray>Ventes × {multiplier}"
    chat: "<gold>★</gold> <white>{name}</white> <gray>atteint le</gray> <gold>prestige {number}</gold> <gray>!"
  ascension:
    title: "<gold><bold>Ascension {number}"
    subtitle: "<gray>Ventes × {multiplier}"
    chat: "<gold>★</gold> <white>{name}</white> <gray>accomplit son</gray> <gold>ascension {number}</gold> <gray>!"
  operator-event:
    title: "<light_purple><bold>Événement !"
    subtitle: "<white>Tout vaut × {multiplier} pendant {time}"
    chat: "<light_purple>◆ {world} : tout vaut × {multiplier} pendant {time} !"
  purchase:
    title: "<light_purple>{what}"
    subtitle: "<gray>C'est à toi"
    chat: "<white>{name}</white> <gray>s'offre {what}."
  reward:
    title: "<gold>{what}"
    subtitle: "<gray>C'est à toi !"
    chat: "<white>{name}</white> <gray>a obtenu {what}."
  boost:
    title: "<green>{gain} × {multiplier}"
    subtitle: "<gray>Pendant {time}"
    chat: "<white>{name}</white> <gray>a bu une fiole : {gain} × {multiplier}."
  server-boost:
    title: "<green><bold>{gain} × {multiplier}"
    subtitle: "<white>Offert par {name}, pendant {time}"
    chat: "<green>◆ <white>{name}</white> offre {gain} × {multiplier} à tout le monde, pendant {time} !"

announce:
  more: "<gray>… et {count} de plus."
  find: "<#FF6EC7>✦</#FF6EC7> <white>{name}</white> <gray>a trouvé</gray> {item} <gray>!"
  finds: "<#FF6EC7>✦ {count} Diabétiques</#FF6EC7> <gray>trouvées par</gray> <white>{names}"

# What operators read, in the console and from the admin API.
operator:
  needs-scope: "Il faut le droit « {scope} » pour cela."
  bad-note: "Un motif fait au plus {limit} caractères imprimables."
  unknown-rank: "Le rang « {rank} » n'existe pas. Au choix : {ranks}."
  out-of-range: "Il faut un nombre de {lowest} à {highest}."
  holds-less: "{name} n'a que {held}."
  event-over: "L'événement {id} n'existe pas, ou il est terminé."
  not-erasable: "Ce joueur a encore quelque chose en cours ({what}). Réessayez quand ce sera terminé."
  bad-name: "Un nom fait de 1 à 32 lettres sans accent, chiffres, points ou tirets."
  name-taken: "Le nom « {name} » est déjà pris."
  unknown-name: "Il n'y a pas de « {name} »."
  bad-password: "Un mot de passe fait de {shortest} à {longest} caractères."
  wrong-login: "Nom ou mot de passe incorrect."
  too-many-logins: "Trop d'essais. Réessayez dans {minutes} minutes."
  bad-order: "L'ordre doit citer chaque monde une fois : {worlds}."
  the-order: "l'ordre des mondes"
  stale-file: "{file} a changé depuis cet export. Exportez-le à nouveau, ou retirez sa ligne « revision » pour l'écraser."
  undo:
    not-theirs: "Ce joueur n'a pas de transaction de ce numéro."
    still-open: "Cette heure de minage n'est pas terminée. Gelez le compte, et annulez-la ensuite."
    not-reversible: "Une annulation ou un passage par un dépôt ne s'annule pas : donnez ou retirez plutôt."
    already-undone: "Cette transaction a déjà été annulée."
    already-spent: "Ce qui a été reçu est déjà dépensé : il manque {missing}."
  csv:
    unreadable: "Ce fichier n'est pas un CSV lisible. Enregistrez-le au format « CSV UTF-8 »."
    missing-column: "Il manque cette colonne."
    unknown-column: "Cette colonne n'est ni uuid, name, rank, items, xp ou blocks, ni une devise ou un objet."
    repeated-column: "Cette colonne apparaît deux fois."
    extra-cells: "Cette ligne a une valeur sans titre de colonne. Une virgule décimale demande des guillemets."
    bad-uuid: "« {typed} » n'est pas un UUID."
    bad-name: "Un nom fait de 1 à 32 caractères imprimables."
    repeated: "Ce joueur est déjà à la ligne {row}."
    rounded: "Le tableur a arrondi « {typed} ». Affichez la colonne en entier, puis enregistrez à nouveau."
    ambiguous: "« {typed} » peut vouloir dire {small} ou {large}. Indiquez le séparateur décimal du fichier."
    bad-items: "Écrivez les objets ainsi : miel:rare=3; cake=1."
    differs: "Déjà importé avec d'autres valeurs : cette ligne est ignorée."
  no-boost: "Aucun boost de serveur « {gain} » n'est en cours."
  bad-reference: "Il faut de 1 à 128 caractères ASCII visibles."

gain:
  bonus: "{gain} +{percent} %"
  chance: "{gain} : {percent} % des coups"
  xp: "XP"
  keys: "Clés"
  fragments: "Fragments"
  double: "Chance de doubler"
  enchant-chance: "Chance des enchants"
  dynamite: "Explosion"
  void-harvest: "Gains doublés tout au fond"
  source:
    rank: "Rang"
    prestige: "Prestige"
    event: "Événement"
    boost-player: "Ton boost"
    boost-server: "Boost du serveur"
    enchant: "Enchant {name}"
    skin: "Skin {name}"

good:
  vial: "<gray>{gain} × {multiplier} pendant {time}"
  fragment: "<gray>{bonus}, tant que tu l'as"
  key: "<gray>Ouvre : {crate}"
  pet: "<gray>{bonus} par niveau"
  scroll: "<gray>Un skin de pioche"
  scroll-with-bonus: "<gray>Un skin de pioche : {bonus}"
  book: "<gray>Un niveau d'Efficacité de plus"

multi:
  title: "<gold>Tes multiplicateurs"
  gain: "<white>{gain}</white> <green>× {multiplier}"
  chance: "<white>{gain}</white> <green>{percent} % des coups"
  factor: "<gray>  × {multiplier} {source}"
  timed: "<gray>  × {multiplier} {source} <dark_gray>(encore {time})"

boost:
  started: "<green>{gain} × {multiplier} pendant {time} !"
  ended: "<gray>Ton boost de {gain} est terminé."
  already: "Un boost de {gain} est déjà actif : encore {time}."
  not-a-vial: "{item} n'est pas une fiole."
  menu:
    title: "Boosts"
    own: "<green>Ton boost : × {multiplier}, encore {time}"
    server: "<green>Boost du serveur : × {multiplier}, encore {time}"
    click: "<yellow>Clic : pour toi · Maj : pour tout le serveur, avec {count} fioles"

enchant:
  bought: "<light_purple>{name}</light_purple> <gray>passe au niveau <white>{level}</white>, pour {price}."
  at-max: "{name} s'arrête au niveau {max}."
  no-room: "Ta pioche porte {used} niveaux d'enchants sur {capacity}. Monte son niveau pour en avoir plus."
  over-half: "Le prochain niveau coûte {price} : plus de la moitié de ton solde."
  not-owned: "Tu n'as pas encore {name}."
  on: "<green>{name} est activé."
  off: "<gray>{name} est désactivé, et garde son niveau."
  book-applied: "<gray>Ta pioche gagne un niveau d'Efficacité ({count} / {max})."
  no-more-books: "Ta pioche a déjà ses {max} livres."
  menu:
    title: "Enchants"
    name: "<light_purple>{glyph} {name}</light_purple> <gray>{level} / {max}"
    each: "<gray>Par niveau : {bonus}"
    now: "<green>Actuellement : {bonus}"
    effect: "<gray>Un effet permanent"
    off: "<yellow>Désactivé"
    next: "Prochain niveau"
    click: "<yellow>Clic : +1 · Maj : moitié du solde · Q : max · Droit : on/off"
    room: "<white>Niveaux d'enchants : {used} / {capacity}"
    room-hint: "<gray>Chaque niveau de pioche en ajoute."

fragment:
  merged: "<green>Fusion :</green> <gray>{made}"
  too-few: "Il faut {count} fragments du même type et du même niveau."
  menu:
    title: "Fragments"
    now: "<green>{bonus}"
    click: "<yellow>Clic : fusionner par {count} · Maj : tout fusionner"

pet:
  active: "{pet} <gray>(niveau {level}) t'accompagne : {bonus}."
  resting: "<gray>Tes pets se reposent."
  grew: "{pet} <gray>passe au niveau <white>{level}</white> !"
  menu:
    title: "Pets"
    level: "<gray>Niveau {level} / {max} : <green>{bonus}"
    next: "<gray>Prochain niveau dans {blocks} blocs"
    adopt: "<yellow>Clic : adopter"
    lacking: "<gray>Tu ne l'as pas encore trouvé."

skin:
  worn: "<gray>Ta pioche porte</gray> {skin}<gray>."
  taken-off: "<gray>Ta pioche ne porte plus de skin."
  unlocked: "<gold>Nouveau skin :</gold> {skin} <aqua>{command}"
  locked: "{skin} demande {way}."
  needs:
    blocks: "{needed} blocs minés (tu en as {held})"
    tokens: "{needed} Tokens minés (tu en as {held})"
    scroll: "son parchemin"
  menu:
    title: "Skins"
    bonus: "<green>{bonus}"
    locked: "<gray>Demande {way}"
    claim: "<yellow>Clic : utiliser ton parchemin"

shop:
  bought: "<green>Acheté :</green> <gray>{what}, pour {price}."
  not-sold: "La boutique ne vend pas {item}."
  menu:
    title: "Boutique"
    price: "Prix"
    click: "<yellow>Clic : en acheter 1"

crate:
  opened: "{crate}<gray> : {won}"
  too-many: "Tu peux en ouvrir {most} à la fois, au plus."
  menu:
    title: "Caisses"
    odds-title: "{name}"
    keys: "<gray>Tes clés : {count}"
    reward: "<white>{what}"
    odds: "<yellow>Chance : {percent} %"
    click: "<yellow>Clic : ouvrir · Maj : tout ouvrir · Droit : voir les chances"

auction:
  listed: "<green>En vente pour {time} :</green> <gray>{what} à {price}. Tu toucheras {proceeds}."
  bought: "<green>Acheté :</green> <gray>{what} à <white>{name}</white>, pour {price}."
  sold: "<gray><white>{name}</white> t'a acheté {what} : tu touches {proceeds}."
  cancelled: "<gray>Vente annulée : tu récupères {what}."
  unsold: "<gray>Personne n'a acheté {what} : c'est de retour dans ton inventaire."
  removed: "<gray>L'équipe a retiré ta vente : tu récupères {what}."
  gone: "Cette vente n'existe plus."
  own: "Tu ne peux pas acheter ta propre vente."
  too-many: "Tu as déjà {most} ventes en cours."
  ambiguous: "Dans « {typed} », où finit le nombre et où commence le prix ? Écris « pour » entre les deux."
  orders:
    newest: "les plus récentes"
    cheapest: "les moins chères"
    dearest: "les plus chères"
    ending: "bientôt finies"
  menu:
    title: "Hôtel des ventes, page {page}"
    lot: "<white>{what} <dark_gray>#{id}"
    price: "<gray>Prix : {price}"
    each: "<gray>L'unité : {price}"
    seller: "<gray>Par <white>{name}</white>, encore {time}"
    view: "<yellow>Clic : acheter"
    cancel: "<yellow>Clic : annuler ta vente"
    empty: "<gray>Rien en vente ici"
    how: "<aqua>{command} OBJET NOMBRE PRIX [DEVISE]"
    sort: "<white>Tri : {order}"
    mine: "<white>Voir mes ventes"
    all: "<white>Voir toutes les ventes"
    confirm-title: "Acheter ?"
    confirm: "<green>Acheter pour {price}"
    back: "<red>Retour"
