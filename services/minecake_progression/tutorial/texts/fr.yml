help:
  tutorial: "<aqua>{command} [passer|reprendre]</aqua> <gray>tes premiers pas"

history:
  kind:
    tutorial: "Tutoriel"

tutorial:
  welcome: "<gold>Suis les étapes en haut de l'écran : chacune te rapporte quelque chose.</gold> <gray>Tu connais déjà ? <aqua>{skip}"
  step: "<yellow>Étape {place}/{steps}</yellow> <white>{goal}</white> <gray>— {how}"
  goal:
    enter: "Entre dans un monde"
    mine: "Casse {count} {count|bloc|blocs}"
    sell: "Vends tes trouvailles"
    craft: "Fabrique 1 × {item}"
    rank: "Deviens {rank}"
  how:
    type: "tape <aqua>{command}"
    mine: "creuse avec ta pioche : {held} / {needed}"
    find: "creuse pour trouver : {item} ({held} / {needed})"
    find-anything: "creuse pour trouver une ressource"
    earn: "creuse encore : ton butin vaut {held} sur {needed}"
  title: "<gold>Tes premiers pas</gold> <gray>(pour arrêter le tutoriel : <aqua>{skip}</aqua>)"
  to-do: "<white>• {goal}</white> <gray>→ {prize}"
  to-do-for-nothing: "<white>• {goal}"
  done: "<green>✔</green> <gray>{goal}"
  paid: "<green>✔ {goal}.</green> <gray>Tu reçois {prize}."
  finished: "<gold>Tutoriel terminé, bravo !</gold> <gray>Pour la suite : <aqua>{commands}"
  skipped: "<gray>Le tutoriel est arrêté. Pour y revenir : <aqua>{resume}"
  over: "Tu as terminé le tutoriel. Pour tout le reste : {command}"
  for-newcomers: "Le tutoriel est réservé aux nouveaux joueurs. Pour t'y retrouver : {command}"

moment:
  step:
    title: "<green>Étape réussie"
    subtitle: "<gray>Bien joué !"
    chat: "<white>{name}</white> <gray>avance dans le tutoriel."
