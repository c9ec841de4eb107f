help:
  pet: "<aqua>{command} [FAMILIER|aucun]</aqua> <gray>choisir ton familier"

history:
  kind:
    adopt: "Adoption"

good:
  pet: "<gray>{bonus} par niveau"

pet:
  active: "{pet} <gray>(niveau {level}) t'accompagne : {bonus}."
  resting: "<gray>Tes familiers se reposent."
  grew: "{pet} <gray>passe au niveau <white>{level}</white> !"
  menu:
    title: "Familiers"
    level: "<gray>Niveau {level} / {max} : <green>{bonus}"
    next: "<gray>Prochain niveau dans {blocks} {blocks|bloc|blocs}"
    adopt: "<yellow>Clic : adopter"
    lacking: "<gray>Tu ne l'as pas encore."

progress:
  pets: "Familiers"
  pet: "{pet} niveau {level}"
