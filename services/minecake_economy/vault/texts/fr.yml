history:
  kind:
    plugin-debit: "Dépense sur le serveur"
    plugin-credit: "Gain sur le serveur"
vault:
  no-such-debit: "Ce joueur n'a aucun débit de ce montant sous cet identifiant."
