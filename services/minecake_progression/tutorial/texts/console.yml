system:
  tutorial: ["Tutoriel", "Guided start"]

column:
  step: ["Étape franchie", "Step passed"]

tutorial:
  off: ["Le tutoriel est éteint dans systems.yml.", "The guided start is off in systems.yml."]
  started: ["Joueurs qui l'ont commencé\_: {started}. Qui l'ont arrêté\_: {skipped}.", "Started: {started}. Skipped: {skipped}."]
