done:
  command-retried: ["La commande sera proposée à nouveau.", "The command will be offered again."]
  command-discarded: ["La commande est abandonnée.", "The command is discarded."]

action:
  RetryServerCommand: ["Commande relancée", "Retried a command for"]
  DiscardServerCommand: ["Commande abandonnée", "Discarded a command for"]

detail:
  command: ["Commande", "Command"]

server-command:
  title: ["Commandes de console", "Console commands"]
  about: ["Chacune attend que son joueur soit en ligne, puis que son serveur la confirme.", "Each waits for its player to be online, and then for their server to confirm it."]
  none: ["Aucune n'attend.", "None is waiting."]
  state:
    waiting: ["en attente", "waiting"]
    taken: ["pas confirmée", "not confirmed"]
    failed: ["en échec", "failed"]
  retry: ["Relancer", "Retry"]
  retry-effect: ["Ce serveur l'a peut-être déjà exécutée\_: vérifiez d'abord.", "That server may already have run it: check first."]
  discard: ["Abandonner", "Discard"]
