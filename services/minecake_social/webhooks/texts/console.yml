done:
  webhook-tested: ["Le message d'essai part. Rechargez la page pour voir ce qu'il en est.", "The test message is on its way. Reload the page to see how it went."]

action:
  TestWebhook: ["Essai d'un webhook", "Tested a webhook"]

webhook:
  title: ["Webhooks sortants", "Outgoing webhooks"]
  none: ["Il n'y en a aucun dans webhooks.yml.", "There is none in webhooks.yml."]
  state:
    ready: ["prêt", "ready"]
    failing: ["en échec", "failing"]
    no-url: ["sans adresse", "no URL"]
    no-secret: ["sans secret", "no secret"]
    not-in-settings: ["absent de webhooks.yml", "not in webhooks.yml"]
  give: ["Donnez au service social la variable", "Give the social service the variable"]
  last-sent: ["Dernier envoi le", "Last sent on"]
  last-error: ["Dernière erreur, {error}, le", "Last error, {error}, on"]
  error:
    timeout: ["pas de réponse à temps", "no answer in time"]
    certificate: ["certificat refusé", "certificate refused"]
    unreachable: ["injoignable", "unreachable"]
    HTTP 404: ["HTTP 404 (adresse inconnue)", "HTTP 404 (unknown URL)"]
  queue: ["En attente\_: {waiting}. Abandonnés\_: {dropped}.", "Waiting: {waiting}. Given up: {dropped}."]
  next-try: ["Prochain essai le", "Next try on"]
  test: ["Essayer", "Test"]
