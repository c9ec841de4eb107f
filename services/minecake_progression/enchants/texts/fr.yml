help:
  enchant: "<aqua>{command} [ENCHANT [NOMBRE|moitié|max|on|off]] [livre]</aqua> <gray>enchanter ta pioche"

history:
  kind:
    enchant: "Enchant"
    book: "Livre d'Efficacité"

gain:
  source:
    enchant: "Enchant {name}"

good:
  book: "<gray>Un niveau d'Efficacité de plus"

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
