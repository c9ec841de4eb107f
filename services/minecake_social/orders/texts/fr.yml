order:
  delivered: "<green>{package} :</green> <gray>tu reçois {gifts}."
  delivered-whole: "<gray>Tu as reçu <green>{package}</green>."
  grade: "le grade {grade} pour {time}"
  grade-for-good: "le grade {grade} à vie"
  revoked: "<gray>Un de tes achats a été annulé, et t'est repris : {what}."

history:
  kind:
    revocation: "Achat annulé"

operator:
  order:
    unknown-package: "L'offre « {key} » n'est pas dans packages.yml."
    unknown-product: "Le produit {key} de la boutique n'a pas d'offre. Donnez-lui-en une dans tebex.yml."
    unknown-asset: "« {key} » n'existe plus dans les réglages."
    balance-full: "Le compte du joueur est plein."
    grades-off: "Cette offre donne un grade, et les grades sont éteints dans systems.yml."
    too-many: "Une offre qui a un grade ou des commandes se livre au plus {most} fois d'un coup."
    unreadable: "Ce paiement est signé, mais illisible. Cherchez sa référence dans la boutique, enregistrez l'achat vous-même, puis reprenez celui-ci."
    failed: "La livraison a échoué, et sera retentée chaque minute. Le journal du service social dit pourquoi."
    waits-for-uuid: "Personne n'est encore venu avec l'UUID {uuid}."
    not-open: "La ligne {id} n'existe pas, ou elle est déjà livrée ou reprise."
  undo:
    kind:
      revocation: "Rétablissez plutôt l'achat, sur la page des achats."
