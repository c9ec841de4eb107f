done:
  disbanded: ["Le gang est dissous.", "The gang is disbanded."]

action:
  RenameGang: ["Gang renommé", "Renamed a gang"]
  DisbandGang: ["Gang dissous", "Disbanded a gang"]

social:
  rename: ["Renommer", "Rename"]
  disband: ["Dissoudre", "Disband"]
  no-gang: ["Aucun gang.", "No gang."]

field:
  gang: ["Gang", "Gang"]

column:
  gang: ["Gang", "Gang"]
  wins: ["KOTH", "KOTH"]

system:
  gangs: ["Gangs", "Gangs"]
