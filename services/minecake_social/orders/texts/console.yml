done:
  order-revoked: ["L'achat est annulé.", "The order is revoked."]
  order-restored: ["L'achat est rétabli.", "The order is restored."]
  order-assigned: ["L'achat est attribué.", "The order is assigned."]
  kept: ["L'achat est enregistré. La liste dit s'il est livré.", "The order is recorded. The list says whether it is delivered."]

action:
  RevokeOrder: ["Achat annulé", "Revoked an order"]
  RestoreOrder: ["Achat rétabli", "Restored an order"]
  AssignOrder: ["Achat attribué", "Assigned an order to"]

detail:
  package: ["Offre", "Package"]

field:
  player: ["Joueur", "Player"]
  source: ["Source", "Source"]
  reference: ["Référence", "Reference"]

order:
  title: ["Achats et récompenses", "Orders and rewards"]
  blocked:
    one: ["{count} achat ne peut pas être livré.", "{count} order cannot be delivered."]
    other: ["{count} achats ne peuvent pas être livrés.", "{count} orders cannot be delivered."]
  waiting:
    one: ["{count} achat attend son joueur.", "{count} order waits for its player."]
    other: ["{count} achats attendent leur joueur.", "{count} orders wait for their players."]
  search: ["Joueur, source ou référence", "Player, source or reference"]
  any-state: ["Tous", "Any"]
  find: ["Chercher", "Search"]
  state:
    waiting: ["en attente", "waiting"]
    blocked: ["bloqué", "blocked"]
    delivered: ["livré", "delivered"]
    revoked: ["annulé", "revoked"]
  none: ["Aucun achat.", "No order."]
  assign: ["Attribuer", "Assign"]
  revoke: ["Annuler l'achat", "Revoke"]
  revoke-effect: ["Tout ce qui porte cette référence est repris. Ce qui est dépensé devient une dette. Cela ne rend pas l'argent à l'acheteur.", "All that has this reference is taken back. What is spent becomes a debt. This does not pay the buyer back."]
  restore: ["Rétablir", "Restore"]
  restore-effect: ["Tout ce qui a été repris sous cette référence est rendu.", "All that was taken back under this reference is given back."]
  early: ["Annulés avant d'arriver", "Revoked before they arrived"]
  lift: ["Lever l'annulation", "Lift the revocation"]
  grant: ["Enregistrer un achat", "Record an order"]
  grant-about: ["Une référence n'est livrée qu'une fois. Si le joueur n'est jamais venu, l'achat l'attend.", "A reference is delivered only once. If the player has never joined, the order waits for them."]
  gift: ["Offre, devise ou objet", "Package, currency or item"]
  give: ["Enregistrer", "Record"]
