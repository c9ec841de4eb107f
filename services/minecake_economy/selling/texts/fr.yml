help:
  sell: "<aqua>{command} [OBJET [NOMBRE]]</aqua> <gray>vendre tes ressources courantes, ou un objet"

history:
  kind:
    sell: "Vente"

sell:
  line: "<gray>{count} × {item} → {total}"
  total: "<green>Vendu pour {total}.</green> <gray>Solde : {balance}"
  keeping: "<gray>Tu gardes ce que demandent tes prochains rangs."
  all-kept: "Tes prochains rangs demandent tout ce que tu as. Pour le vendre quand même : {command}"
  none-held: "Tu n'as pas de {item}."
  balance-full: "<yellow>Ton solde est plein : tu gardes le reste."
  no-price: "{item} ne se vend qu'aux autres joueurs."
