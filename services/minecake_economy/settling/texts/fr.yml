history:
  kind:
    mining: "Une heure de minage"
