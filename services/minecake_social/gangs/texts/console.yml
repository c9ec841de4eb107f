done:
  disbanded: ["Le gang est dissous.", "The gang is disbanded."]
  handed-over: ["Le gang a un nouveau chef.", "The gang has a new leader."]

action:
  RenameGang: ["Gang renommé", "Renamed a gang"]
  DisbandGang: ["Gang dissous", "Disbanded a gang"]
  HandOverGang: ["Gang confié à", "Handed a gang over to"]
  FreezeGangBank: ["Banque de gang gelée ou dégelée", "Froze or thawed a gang's bank"]
  GiveToGangBank: ["Don à une banque de gang", "Gave to a gang's bank"]
  TakeFromGangBank: ["Retrait d'une banque de gang", "Took from a gang's bank"]

social:
  hand-over: ["Changer de chef", "Hand over"]
  leader: ["chef", "leader"]
  new-leader: ["Nouveau chef", "New leader"]
  new-leader-about: ["Un membre, ou un joueur sans gang. L'ancien chef reste simple membre.", "A member, or a player in no gang. The former leader stays, as a member."]
  rename: ["Renommer", "Rename"]
  disband-about: ["Sa banque est versée à son chef. Pour l'éviter, confiez d'abord le gang à un autre.", "Its bank is paid to its leader. To avoid that, hand the gang over first."]
  disband: ["Dissoudre", "Disband"]
  no-gang: ["Aucun gang.", "No gang."]

field:
  player: ["Joueur", "Player"]
  gang: ["Gang", "Gang"]

column:
  gang: ["Gang", "Gang"]
  wins: ["Victoires", "Wins"]

system:
  gangs: ["Gangs", "Gangs"]

bank:
  title: ["Banque de {gang}", "Bank of {gang}"]
  open: ["Voir la banque", "See the bank"]
  frozen: ["gelée", "frozen"]
  freeze-about: ["Les membres ne peuvent plus rien y déposer ni en retirer, ni dissoudre le gang. Les taxes et les prix y entrent encore.", "Members can no longer deposit, withdraw or disband the gang. Taxes and prizes still come in."]
