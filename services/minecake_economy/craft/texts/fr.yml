help:
  craft: "<aqua>{command} [OBJET [NOMBRE|max] [auto]]</aqua> <gray>fabriquer ; auto fait aussi les étapes manquantes"

history:
  kind:
    craft: "Craft"

craft:
  done: "<green>Fabriqué : {count} × {item}</green> <gray>avec {used}."
  unavailable: "{item} ne peut pas être fabriqué pour le moment."
  menu:
    title: "Craft"
    held: "<gray>En stock : {count}"
    click: "<yellow>Clic : 1 · Shift : max · Droit : 1 avec les étapes"
    page: "<white>Page {page}"
