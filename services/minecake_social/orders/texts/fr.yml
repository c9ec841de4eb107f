order:
  delivered: "<green>{package} :</green> <gray>tu reçois {gifts}."
  delivered-whole: "<gray>Tu as reçu <green>{package}</green>."
  grade: "le grade {grade} pour {time}"
  grade-for-good: "le grade {grade} à vie"
  revoked: "<gray>Un de tes achats a été annulé. Tu perds : {what}."

history:
  kind:
    revocation: "Achat annulé"

operator:
  order:
    unknown-package: "L'offre « {key} » n'est pas dans packages.yml."
    unknown-product: "Le produit {key} de la boutique n'a pas d'offre. Donnez-lui-en une dans tebex.yml."
    unknown-asset: "« {key} » n'existe plus dans les réglages."
    balance-full: "Le compte du joueur est plein."
    grades-off: "Cet achat donne un grade, mais les grades sont éteints dans systems.yml, ou celui-ci n'existe plus."
    too-many: "Une offre qui a un grade ou des commandes se livre au plus {most} fois d'un coup."
    unreadable: "Ce paiement est signé, mais illisible. Cherchez sa référence dans la boutique, enregistrez l'achat vous-même, puis annulez celui-ci."
    failed: "La livraison a échoué, et sera retentée chaque minute. Le journal du service social dit pourquoi."
    waits-for-uuid: "Personne n'est encore venu avec l'UUID {uuid}."
    other-case: "Les majuscules comptent : cet achat s'écrit {source} {reference}."
    is-a-package: "« {key} » est une offre : écrivez package:{key}."
    reference-taken: "La référence {id} nomme déjà un autre achat. Prenez-en une autre, et annulez celui-là s'il est faux."
    not-open: "La ligne {id} n'existe pas, ou elle est déjà livrée ou annulée."
  undo:
    kind:
      revocation: "Rétablissez plutôt l'achat, sur la page des achats."
