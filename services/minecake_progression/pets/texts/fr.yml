help:
  pet: "<aqua>{command} [PET|off]</aqua> <gray>choisir ton pet"

history:
  kind:
    adopt: "Adoption"

good:
  pet: "<gray>{bonus} par niveau"

pet:
  active: "{pet} <gray>(niveau {level}) t'accompagne : {bonus}."
  resting: "<gray>Tes pets se reposent."
  grew: "{pet} <gray>passe au niveau <white>{level}</white> !"
  menu:
    title: "Pets"
    level: "<gray>Niveau {level} / {max} : <green>{bonus}"
    next: "<gray>Prochain niveau dans {blocks} blocs"
    adopt: "<yellow>Clic : adopter"
    lacking: "<gray>Tu ne l'as pas encore trouvé."
