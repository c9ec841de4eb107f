webhook:
  diabetic: "💎 <bold>{name}</bold> a trouvé : {item} !"
  cake: "🎂 <bold>{name}</bold> a préparé le premier gâteau du jour : tout vaut × {multiplier} pendant {time} !"
  prestige: "⭐ <bold>{name}</bold> atteint le prestige {number} !"
  ascension: "🌟 <bold>{name}</bold> atteint l'ascension {number} !"
  koth: "👑 Le gang <bold>{what}</bold> remporte le KOTH, avec {name} !"
  event: "🎉 <bold>{world}</bold> : tout vaut × {multiplier} pendant {time} !"
  boost: "🧪 <bold>{name}</bold> offre au serveur un boost de {gain} × {multiplier} pendant {time} !"
  vote-party: "🎁 {number} {number|vote|votes} : c'est la fête sur le serveur !"
  announcement: "📣 {what}"
  lead: "🔎 Nouvelle piste sur <bold>{name}</bold> : {kind}."
  blocked-order: "⚠️ L'achat <bold>{reference}</bold> ({source}) ne peut pas être livré. La page des achats dit pourquoi."
  test: "✅ MineCake peut écrire ici."

operator:
  webhook:
    no-url: "Le webhook « {key} » n'a pas d'adresse dans MINECAKE_WEBHOOK_URLS."
    no-secret: "Le webhook « {key} » n'a pas de secret dans MINECAKE_WEBHOOK_SECRETS."
