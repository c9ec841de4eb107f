vault:
  title: ["Autres plugins, par Vault", "Other plugins, through Vault"]
  about: ["Ce que chaque clé a crédité et débité récemment. La page Économie a les totaux.", "What each key has lately credited and debited. The Economy page has the totals."]
  nothing: ["rien", "nothing"]
  no-key: ["Aucune clé n'a ce droit. Créez-en une sur la page Accès.", "No key has this scope. Create one on the Access page."]
