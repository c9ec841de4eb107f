session:
  erased: "Tes données ont été effacées."

history:
  kind:
    import: "Ancien serveur"
    erase: "Compte effacé"

operator:
  not-erasable: "Ce joueur a encore quelque chose en cours ({what}). Réessayez quand ce sera terminé."
