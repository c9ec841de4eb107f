# Crafting `craft` earns the item medal:<key>. Holding it raises Cookies by `percent`.

medals:
  apprenti:
    name: {fr: Médaille de l'apprenti, en: Apprentice's Medal}
    colour: "#F5B82E"
    item: gold_nugget
    craft: miel:ingot1
    percent: 10
