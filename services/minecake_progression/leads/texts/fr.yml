help:
  leads: "<aqua>{command} [JOUEUR]</aqua>, <aqua>écarter NUMÉRO [MOTIF]</aqua> <gray>les joueurs à surveiller"

lead:
  title: "<gold>Pistes, qui ne prouvent rien"
  line: "<dark_gray>n° {number}</dark_gray> <white>{name}</white> <gray>{evidence}</gray> <gold>{chart}"
  none: "<gray>Aucune piste."
  more: "<gray>La suite est dans la console."
  dismissed: "<gray>La piste n° {number} est écartée."
  gone: "La piste n° {number} n'existe pas, ou est déjà écartée."
  in-short:
    no-pause: "mine sans pause"
    steady: "régulier comme une machine"
    implausible: "coups invraisemblables"
    hidden-ores: "creuse droit vers les minerais"
    feeder: "nourrit un autre compte"
  kind:
    no-pause: "A miné {ms} sans une pause de cinq minutes."
    steady: "A donné {most} coups chaque minute, à {spread} près, pendant {ms}."
    implausible: "A donné {count} coups invraisemblables, sur {swings}."
    hidden-ores: "A découvert droit devant {count} minerais {tier}, là où le hasard en donne {chance}."
    feeder: "A donné {given} à {other} en {count} fois, sur {gained} de gains."
  tier:
    t0: "rares ou mieux"
    t1: "épiques ou mieux"
    t2: "légendaires ou mieux"
    t3: "diabétiques"
