done:
  dismissed: ["La piste est écartée.", "The lead is dismissed."]

action:
  DismissLead: ["Piste écartée", "Dismissed a lead on"]

detail:
  lead: ["Piste", "Lead"]

lead:
  title: ["Pistes", "Leads"]
  about: ["Une piste ne prouve rien, et ne sanctionne personne. Allez voir le joueur avant d'agir.", "A lead proves nothing, and sanctions nobody. Go and watch the player before you act."]
  see-suspects: ["Voir aussi les revenus et la chance hors norme.", "See also unlikely income and luck."]
  none: ["Aucune piste.", "No lead."]
  dismiss: ["Écarter", "Dismiss"]
  highest: ["au plus haut {value}", "{value} at the highest"]
  kind:
    no-pause: ["Mine sans pause", "Mines without a pause"]
    steady: ["Régulier comme une machine", "Steady as a machine"]
    implausible: ["Coups invraisemblables", "Implausible swings"]
    hidden-ores: ["Creuse droit vers les minerais", "Digs straight to ores"]
    feeder: ["Nourrit un autre compte", "Feeds another account"]
  chart:
    no-pause: ["Coups par minute", "Swings a minute"]
    steady: ["Coups par minute", "Swings a minute"]
    implausible: ["Par heure, les coups invraisemblables en orange, et tous les coups en gris", "Each hour, implausible swings in orange, and all swings in grey"]
    hidden-ores: ["Par heure, les minerais découverts droit devant en orange, et ce que le hasard donne en gris", "Each hour, the ores uncovered straight ahead in orange, and what chance gives in grey"]
    feeder: ["Par jour, la valeur donnée en orange, et la valeur gagnée en gris", "Each day, the value given in orange, and the value gained in grey"]
