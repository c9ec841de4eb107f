advice:
  ready: "<gold>Tu as de quoi devenir {rank} !</gold> <gray>Tape <aqua>{command}"
  needed: "<yellow>Attention : tu allais vendre ce qu'il te faut pour devenir {rank} ({what})."
  repeat: "<gray>Rien n'est vendu. Pour vendre quand même, retape la commande. Pour voir ce qu'il te faut : <aqua>{command}"
  autosell: "<yellow>Attention : la vente auto va vendre ce que demande le rang {rank} ({what})."
  avoid: "<gray>Pour l'arrêter : <aqua>{stop}</aqua>. Pour garder de quoi passer tous tes rangs : <aqua>{keep}"
