advice:
  ready: "<gold>You have enough to become {rank}!</gold> <gray>Type <aqua>{command}"
  needed: "<yellow>Careful: the rank {rank} needs what you were about to sell ({what})."
  repeat: "<gray>Nothing was sold. To sell all the same, run the command again. To see what you need: <aqua>{command}"
  autosell: "<yellow>Careful: autosell will sell what the rank {rank} needs ({what})."
  avoid: "<gray>To stop it: <aqua>{stop}</aqua>. To keep what all your coming ranks need: <aqua>{keep}"
