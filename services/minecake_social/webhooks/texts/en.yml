webhook:
  diabetic: "💎 <bold>{name}</bold> found: {item}!"
  cake: "🎂 <bold>{name}</bold> baked the day's first cake: everything is worth × {multiplier} for {time}!"
  prestige: "⭐ <bold>{name}</bold> reached prestige {number}!"
  ascension: "🌟 <bold>{name}</bold> reached ascension {number}!"
  koth: "👑 The gang <bold>{what}</bold> won the KOTH, with {name}!"
  event: "🎉 <bold>{world}</bold>: everything is worth × {multiplier} for {time}!"
  boost: "🧪 <bold>{name}</bold> gave the server a {gain} boost of × {multiplier} for {time}!"
  vote-party: "🎁 {number} {number|vote|votes}: it's a party on the server!"
  announcement: "📣 {what}"
  lead: "🔎 A new lead about <bold>{name}</bold>: {kind}."
  blocked-order: "⚠️ The order <bold>{reference}</bold> ({source}) cannot be delivered. The page of orders says why."
  test: "✅ MineCake can write here."

operator:
  webhook:
    no-url: "The webhook “{key}” has no URL in MINECAKE_WEBHOOK_URLS."
    no-secret: "The webhook “{key}” has no secret in MINECAKE_WEBHOOK_SECRETS."
