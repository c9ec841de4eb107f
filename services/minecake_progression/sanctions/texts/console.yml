done:
  banned: ["Le joueur est banni.", "The player is banned."]
  unbanned: ["Le joueur peut revenir.", "The player may come back."]
  kicked: ["Le joueur est expulsé.", "The player is kicked."]

action:
  BanPlayer: ["Bannissement", "Banned"]
  UnbanPlayer: ["Bannissement levé", "Lifted the ban of"]
  KickPlayer: ["Expulsion", "Kicked"]

field:
  length: ["Durée", "Length"]

detail:
  until: ["Fin", "Until"]

sanction:
  ban: ["Bannir", "Ban"]
  unban: ["Lever le bannissement", "Lift the ban"]
  kick: ["Expulser", "Kick"]
  bans: ["Joueurs bannis", "Banned players"]
  banned-since: ["Banni depuis le", "Banned since"]
  length-about: ["Par exemple 12h ou 7j. Sans durée, c'est définitif.", "Such as 12h or 7d. With none, it is for good."]
  note-about: ["Le joueur le lira.", "The player will read this."]
