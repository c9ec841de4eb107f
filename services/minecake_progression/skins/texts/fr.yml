help:
  skin: "<aqua>{command} [NOM|aucun]</aqua> <gray>habiller ta pioche"

history:
  kind:
    claim: "Skin"

gain:
  source:
    skin: "Skin {name}"

good:
  scroll: "<gray>Un skin de pioche"
  scroll-with-bonus: "<gray>Un skin de pioche : {bonus}"

skin:
  worn: "<gray>Ta pioche porte</gray> {skin}<gray>."
  taken-off: "<gray>Ta pioche ne porte plus de skin."
  unlocked: "<gold>Nouveau skin :</gold> {skin} <aqua>{command}"
  locked: "{skin} demande {way}."
  needs:
    blocks: "{needed} {needed|bloc miné|blocs minés} (tu en as {held})"
    tokens: "{needed} Tokens minés (tu en as {held})"
    scroll: "son parchemin"
  menu:
    title: "Skins"
    bonus: "<green>{bonus}"
    locked: "<gray>Demande {way}"
    claim: "<yellow>Clic : utiliser ton parchemin"

progress:
  skin: "skin débloqué"
