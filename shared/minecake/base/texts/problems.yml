# What can be wrong with one value, in French and in English.

amount-not-a-number: ["«\_{typed}\_» n'est pas un nombre", "'{typed}' is not a number"]
amount-ambiguous:
  - "«\_{typed}\_» peut vouloir dire {small} ou {large}\_: écrivez celui que vous voulez"
  - "'{typed}' could be {small} or {large}: write the one you mean"
amount-not-positive: ["«\_{typed}\_» doit dépasser zéro", "'{typed}' must be more than zero"]
amount-too-fine:
  - "«\_{typed}\_» a plus de trois décimales"
  - "'{typed}' has more than three decimals"
amount-not-whole: ["«\_{typed}\_» doit être un nombre entier", "'{typed}' must be a whole number"]
amount-too-large:
  - "«\_{typed}\_» dépasse 1 000 000 000 000 000"
  - "'{typed}' is more than 1 000 000 000 000 000"
not-a-colour:
  - "«\_{typed}\_» n'est pas une couleur comme \"#AAAAAA\""
  - "'{typed}' is not a colour such as \"#AAAAAA\""
not-a-key:
  - "«\_{typed}\_» n'est pas une clé\_: une lettre, puis a-z, 0-9 ou _"
  - "'{typed}' is not a key: a letter, then a-z, 0-9 or _"
not-an-id:
  - "«\_{typed}\_» n'est pas un identifiant Minecraft ou Nexo"
  - "'{typed}' is not a Minecraft or Nexo id"
lost-characters:
  - "«\_{typed}\_» a perdu des caractères\_: enregistrez le fichier en UTF-8"
  - "'{typed}' lost characters when it was saved: save the file as UTF-8"
uneven-schedule:
  - "every-minutes doit diviser une journée, comme 30, 60 ou 240"
  - "every-minutes must divide a day, as 30, 60 or 240 does"
not-a-link:
  - "«\_{typed}\_» n'est pas une adresse, comme https://example.org/page"
  - "'{typed}' is not a link, such as https://example.org/page"
not-a-permission:
  - "«\_{typed}\_» n'est pas une permission, comme minecake.grade.vip"
  - "'{typed}' is not a permission, such as minecake.grade.vip"
command-of-several-lines:
  - "une commande tient sur une ligne\_: faites-en une liste"
  - "a command is one line: make a list of them"
command-placeholder:
  - "{found} ne serait pas remplacé\_: écrivez {{name}} ou {{uuid}}"
  - "{found} would not be filled in: write {{name}} or {{uuid}}"
empty-command:
  - "cette commande est vide"
  - "this command is empty"
