announce:
  more: "<gray>… et {count} de plus."
  find: "<#FF6EC7>✦</#FF6EC7> <white>{name}</white> <gray>a trouvé</gray> {item} <gray>!"
  finds: "<#FF6EC7>✦ {count} Diabétiques</#FF6EC7> <gray>trouvées par</gray> <white>{names}"
