announce:
  more: "<gray>… and {count} more."
  find: "<#FF6EC7>✦</#FF6EC7> <white>{name}</white> <gray>found</gray> {item}<gray>!"
  finds: "<#FF6EC7>✦ {count} Diabetics</#FF6EC7> <gray>found by</gray> <white>{names}"
