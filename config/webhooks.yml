# A webhook is used once the social service has its URL, as in MINECAKE_WEBHOOK_URLS=players=https://…
#
#   format:  discord, or json, which is signed with a secret of MINECAKE_WEBHOOK_SECRETS.
#   events:  diabetic, cake, prestige, ascension, koth, event, boost, vote-party, announcement, lead,
#            blocked-order.

webhooks:
  players:
    format: discord
    language: fr
    events: [diabetic, cake, prestige, ascension, koth, event, boost, vote-party]
  staff:
    format: discord
    language: fr
    events: [lead, blocked-order]
