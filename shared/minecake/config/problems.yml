# What can be wrong with any file, in French and in English. \_ is a space that does not break.

# The parts of a longer sentence
did-you-mean: [" (vouliez-vous dire «\_{suggestion}\_»\_?)", " (did you mean '{suggestion}'?)"]
also: ["\_; {also}", "; {also}"]
write: ["écrivez {text}", "write {text}"]

# Files
no-folder: ["ce dossier n'existe pas", "there is no such folder"]
missing-file: ["ce fichier manque", "this file is missing"]
not-a-file: ["n'est pas un fichier du jeu", "is not a file of the game"]
not-files: ["n'est pas un ensemble de fichiers", "is not a set of files"]
not-permitted: ["ne peut pas être lu\_: l'accès est refusé", "cannot be read: permission is denied"]
unreadable: ["ne peut pas être lu ({error})", "cannot be read ({error})"]
file-too-large: ["dépasse {kib} Kio", "is larger than {kib} KiB"]
too-much:
  - "a plus de {values} valeurs ou de {levels} niveaux"
  - "has over {values} values or {levels} levels"
unknown-encoding:
  - "a un encodage inconnu\_: enregistrez-le en UTF-8"
  - "has an unknown text encoding: save it as UTF-8"
mixed-encodings:
  - "mélange plusieurs encodages\_: enregistrez-le en UTF-8"
  - "mixes text encodings: save it as UTF-8"
not-a-file-name:
  - "doit être le nom d'un fichier du jeu, suivi de ses réglages"
  - "must be the name of a file of the game, with its settings"
no-such-entry: ["{file} n'a pas cette entrée", "{file} has no such entry"]

# YAML
not-yaml: ["n'est pas du YAML valide\_: {why}", "is not valid YAML: {why}"]
yaml-lost-character:
  - "n'est pas du YAML valide\_: un caractère est devenu un point d'interrogation. Enregistrez le fichier en UTF-8"
  - "is not valid YAML: a character became ? when it was saved: save the file as UTF-8"
yaml-needs-quotes:
  - "n'est pas du YAML valide\_: un texte qui commence par {first} demande des guillemets"
  - "is not valid YAML: a text that starts with {first} needs quotes"
yaml-second-document:
  - "n'est pas du YAML valide\_: --- commence un second document"
  - "is not valid YAML: --- starts a second document"
yaml-backslash:
  - "n'est pas du YAML valide\_: entre guillemets, \\ s'écrit \\\\"
  - "is not valid YAML: between double quotes, \\ is written \\\\"
yaml-unclosed:
  - "n'est pas du YAML valide\_: le {opening} de la ligne {line} n'est pas refermé, ou il manque une virgule"
  - "is not valid YAML: the {opening} on line {line} is not closed, or a comma is missing"
yaml-colon:
  - "n'est pas du YAML valide\_: vérifiez l'indentation et la ligne d'avant, ou mettez entre guillemets un texte qui contient un deux-points"
  - "is not valid YAML: check the indentation and the line before, or put a text that has a colon in quotes"
yaml-unexpected:
  - "n'est pas du YAML valide à partir de la colonne {column}\_: vérifiez les guillemets"
  - "is not valid YAML from column {column}: check the quotes"
yaml-indentation:
  - "n'est pas du YAML valide\_: cette ligne est mal indentée, ou il manque un deux-points et une espace à celle d'avant"
  - "is not valid YAML: this line is wrongly indented, or the one before lacks a colon and a space"
control-character:
  - "contient le caractère invisible {character}\_: retirez-le"
  - "holds the invisible character {character}: remove it"
tab:
  - "est indenté par une tabulation\_: utilisez des espaces"
  - "is indented with a tab: use plain spaces"
special-space:
  - "est indenté par une espace spéciale\_: utilisez des espaces ordinaires"
  - "is indented with a special space: use plain spaces"
bracket-needs-quotes:
  - "un texte qui commence par {{ ou [ demande des guillemets"
  - "a text that starts with {{ or [ needs quotes"
repeated: ["figure déjà à la ligne {line}", "is repeated (first on line {line})"]
no-value: ["n'a pas de valeur", "has no value"]
starts-with-hash:
  - "n'a pas de valeur\_: une valeur qui commence par # demande des guillemets"
  - "has no value: a value that starts with # needs quotes"
cut-by-hash:
  - "est coupé par #\_: mettez des guillemets, ou une espace après le #"
  - "is cut short by #: use quotes, or a space after the #"
cut-by-comma:
  - "la virgule avant «\_{rest}\_» termine une valeur entre {{…}}\_: mettez celle-ci entre guillemets"
  - "the comma before '{rest}' ends a value inside {{…}}: put it in quotes"
comma-in-list:
  - "dans une liste, «\_{typed}\_» peut être un nombre ou deux\_: écrivez 1.5 ou 1 000, ou mettez une espace après la virgule"
  - "in a list, '{typed}' may be one number or two: write 1.5 or 1 000, or put a space after the comma"
dropped-word:
  - "YAML supprimerait {word}, faute de guillemets\_; {advice}"
  - "YAML would drop {word}, which has no quotes; {advice}"

# Values
missing: ["ce réglage manque", "is missing"]
not-a-setting: ["n'est pas un réglage", "is not a setting"]
not-settings:
  - "doit contenir des réglages de la forme `clé: valeur`"
  - "must hold `key: value` settings"
not-a-list: ["doit être une liste", "must be a list"]
not-a-text: ["doit être un texte", "must be a text"]
not-a-switch: ["doit valoir oui ou non", "must be true or false"]
not-one-number: ["doit être un nombre", "must be a number"]
not-a-choice: ["doit être l'une de ces valeurs\_: {choices}", "must be one of: {choices}"]
not-a-time-zone:
  - "n'est pas un fuseau horaire comme Europe/Paris"
  - "is not a time zone such as Europe/Paris"
not-above: ["doit dépasser {limit}", "must be greater than {limit}"]
not-below: ["doit rester sous {limit}", "must be less than {limit}"]
too-low: ["doit valoir au moins {least}", "must be at least {least}"]
too-high: ["doit valoir au plus {most}", "must be at most {most}"]
empty: ["ne doit pas être vide", "must not be empty"]
text-too-short: ["doit faire au moins {least} caractères", "must have at least {least} characters"]
text-too-long: ["doit faire au plus {most} caractères", "must have at most {most} characters"]
too-few: ["doit compter au moins {least} entrées", "must have at least {least} entries"]
too-many: ["doit compter au plus {most} entrées", "must have at most {most} entries"]
unusable: ["cette valeur ne convient pas ici", "this value does not fit here"]

# Keys that name nothing
unknown-world: ["il n'y a pas de monde «\_{key}\_»", "there is no world '{key}'"]
unknown-active-world:
  - "il n'y a pas de monde allumé «\_{key}\_»"
  - "there is no active world '{key}'"
unknown-rank: ["il n'y a pas de rang «\_{key}\_»", "there is no rank '{key}'"]
unknown-item: ["il n'y a pas d'objet «\_{key}\_»", "there is no item '{key}'"]
unknown-craft: ["il n'y a pas de recette «\_{key}\_»", "there is no craft '{key}'"]
unknown-currency: ["il n'y a pas de monnaie «\_{key}\_»", "there is no currency '{key}'"]
unknown-currency-or-item:
  - "il n'y a ni monnaie ni objet «\_{key}\_»"
  - "there is no currency or item '{key}'"
unknown-gain: ["il n'y a pas de gain «\_{key}\_»", "there is no gain '{key}'"]
unknown-placeholder: ["il n'y a pas de variable «\_{key}\_»", "there is no placeholder '{key}'"]

# Commands
no-such-command: ["cette commande n'existe pas", "there is no such command"]
shown-but-not-a-name: ["«\_{name}\_» est affiché, et doit donc faire partie des noms", "'{name}' is shown, so it must be one of the names"]
name-used-twice: ["le nom «\_{name}\_» sert deux fois", "the name '{name}' is used twice"]

# Texts
not-a-text-key: ["n'est pas un texte du jeu", "is not a text of the game"]
placeholder-not-offered:
  - "n'a pas de {{{name}}}\_; ses variables\_: {usable}"
  - "has no {{{name}}}; it can use: {usable}"
no-placeholder: ["aucune", "no placeholder"]
wrong-placeholder:
  - "{found} est une variable d'un autre plugin\_: ce texte peut utiliser {usable}"
  - "{found} is another plugin's placeholder: this text can use {usable}"
stray-placeholder:
  - "{found} est une variable d'un autre plugin\_: retirez-la"
  - "{found} is another plugin's placeholder: remove it"
colour-code:
  - "{found} est le code couleur d'un autre plugin\_: écrivez {text}"
  - "{found} is another plugin's colour code: write {text}"
section-sign:
  - "MiniMessage refuse §\_: utilisez une balise comme <red>"
  - "MiniMessage refuses §: use a tag such as <red>"
short-colour-tag:
  - "{found} n'est pas une balise MiniMessage\_: écrivez six chiffres, comme dans <#FFAA00>"
  - "{found} is not a MiniMessage tag: write six digits, as in <#FFAA00>"
misspelt-tag:
  - "{found} n'est pas une balise MiniMessage\_: écrivez {tag}"
  - "{found} is not a MiniMessage tag: write {tag}"
not-a-tag:
  - "{found} n'est pas une balise MiniMessage\_: pour l'afficher, écrivez \\{found} entre apostrophes"
  - "{found} is not a MiniMessage tag: write \\{found} in single quotes to show it"

# Markup in a name, and what follows it
colour-code-in-name:
  - "{found} est le code d'un autre plugin pour {tag}"
  - "{found} is another plugin's colour code for {tag}"
tag-in-name: ["{found} est une balise", "{found} is a tag"]
section-sign-in-name: ["§ commence un code couleur", "§ starts a colour code"]
plain-text:
  - ", mais un nom est du texte brut\_: écrivez {text}"
  - ", but a name is plain text: write {text}"
give-colour: [", et donnez-lui colour: \"{colour}\"", ", and give it colour: \"{colour}\""]
plain-ampersand:
  - " (pour un simple &, entourez-le d'espaces)"
  - " (for a plain &, put spaces around it)"
