help:
  craft: "<aqua>{command} [ITEM [COUNT|max] [auto]]</aqua> <gray>craft; auto also makes the missing steps"

history:
  kind:
    craft: "Craft"

craft:
  done: "<green>Crafted {count} × {item}</green> <gray>from {used}."
  unavailable: "{item} cannot be crafted at the moment."
  menu:
    title: "Craft"
    held: "<gray>In stock: {count}"
    click: "<yellow>Click: 1 · Shift: max · Right: 1 with its steps"
    page: "<white>Page {page}"
