unknown-command: ["il n'y a pas de commande «\_{key}\_»", "there is no command '{key}'"]
