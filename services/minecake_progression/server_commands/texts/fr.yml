operator:
  no-server-command: "La commande {id} n'existe pas, ou elle est déjà confirmée."
