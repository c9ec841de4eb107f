help:
  skin: "<aqua>{command} [SKIN|off]</aqua> <gray>dress your pickaxe"

history:
  kind:
    claim: "Skin"

gain:
  source:
    skin: "{name} skin"

good:
  scroll: "<gray>A skin for the pickaxe"
  scroll-with-bonus: "<gray>A skin for the pickaxe: {bonus}"

skin:
  worn: "<gray>Your pickaxe wears</gray> {skin}<gray>."
  taken-off: "<gray>Your pickaxe wears no skin."
  unlocked: "<gold>New skin:</gold> {skin} <aqua>{command}"
  locked: "{skin} needs {way}."
  needs:
    blocks: "{needed} {needed|block|blocks} mined (you have {held})"
    tokens: "{needed} Tokens mined (you have {held})"
    scroll: "its scroll"
  menu:
    title: "Skins"
    bonus: "<green>{bonus}"
    locked: "<gray>Needs {way}"
    claim: "<yellow>Click: use your scroll"

progress:
  skin: "skin unlocked"
