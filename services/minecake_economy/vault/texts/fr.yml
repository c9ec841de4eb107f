history:
  kind:
    plugin-debit: "Dépense sur le serveur"
    plugin-credit: "Gain sur le serveur"
