quest-names-nothing:
  - "«\_of\_» ne va qu'avec find et craft, pas avec {do}"
  - "'of' goes only with find and craft, not with {do}"
unknown-thing-to-find:
  - "«\_{key}\_» n'est ni une rareté ni une ressource"
  - "'{key}' is neither a rarity nor a resource"
unknown-thing-to-craft:
  - "«\_{key}\_» n'est ni une recette ni un genre de recette"
  - "'{key}' is neither a craft nor a kind of craft"
