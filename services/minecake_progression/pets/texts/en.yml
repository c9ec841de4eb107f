help:
  pet: "<aqua>{command} [PET|off]</aqua> <gray>choose your pet"

history:
  kind:
    adopt: "Adoption"

good:
  pet: "<gray>{bonus} a level"

pet:
  active: "{pet} <gray>(level {level}) is with you: {bonus}."
  resting: "<gray>Your pets are resting."
  grew: "{pet} <gray>is now level <white>{level}</white>!"
  menu:
    title: "Pets"
    level: "<gray>Level {level} / {max}: <green>{bonus}"
    next: "<gray>Next level in {blocks} {blocks|block|blocks}"
    adopt: "<yellow>Click: adopt it"
    lacking: "<gray>You have not found it yet."

progress:
  pets: "Pets"
  pet: "{pet} level {level}"
