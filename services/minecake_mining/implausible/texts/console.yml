implausible:
  title: ["Coups invraisemblables", "Implausible swings"]
  hint: ["Un joueur qui lague en fait quelques-uns. Des milliers trahissent un client modifié.", "A player with lag makes a few. Thousands point to a modified client."]
  other-server: ["Depuis un autre serveur de jeu", "From another game server"]
  far-from-position: ["Loin de sa position", "Far from their position"]
  facing-away: ["Sans regarder le bloc", "Facing away from the block"]
  through-rock: ["À travers la roche", "Through rock"]

column:
  implausible-kind: ["Genre", "Kind"]
  implausible-swings: ["Coups", "Swings"]
  implausible-last: ["Dernier", "Last"]
