# The names that each slash command answers to, in every language. Menus run the first. Help and Tab
# show each player the shipped name in their language, unless you put another first or choose with
# `shown: {fr: vendre, en: sell}`. Write names without accents: players can still type them.
# Add `permission: some.node` to keep a command for those who have that node.

commands:
  help: {names: [help, aide]}
  balance: {names: [balance, solde, bal, money]}
  inventory: {names: [inventory, inventaire, inv]}
  eat: {names: [eat, manger]}
  history: {names: [history, historique]}
  pay: {names: [pay, payer]}
  sell: {names: [sell, vendre]}
  autosell: {names: [autosell, autovente]}
  craft: {names: [craft, fabriquer]}
  rank: {names: [rang, rank]}
  rankup: {names: [rankup, monter]}
  prestige: {names: [prestige]}
  ascension: {names: [ascension, ascend]}
  top: {names: [top, classement]}
  jar: {names: [jar, jarre]}
  world: {names: [world, monde]}
  guide: {names: [guide, rtp]}
  hub: {names: [hub, spawn]}
  options: {names: [options, reglages, settings]}
  multi: {names: [multi, multiplicateurs]}
  boost: {names: [boost, boosts, fiole]}
  enchant: {names: [enchant, enchants, enchanter]}
  fragment: {names: [fragment, fragments]}
  pet: {names: [pet, pets, familier]}
  skin: {names: [skin, skins]}
  crate: {names: [crate, crates, caisse]}
  shop: {names: [shop, boutique]}
  auction: {names: [ah, hdv, auction]}
  gear: {names: [gear, equipement]}
  gang: {names: [gang, g]}
  mine: {names: [mine, pmine]}
  koth: {names: [koth]}
  airdrop: {names: [airdrop, largage]}
  season: {names: [season, saison]}
  calendar: {names: [calendar, calendrier, agenda]}
  grades: {names: [grades, vip]}
  vote: {names: [vote, votes, voter]}
  tutorial: {names: [tutorial, tuto, tutoriel]}
  daily: {names: [daily, quotidien, cadeau]}
  quests: {names: [quests, quetes]}
  podium: {names: [podium]}
  stats: {names: [stats, statistiques]}
  admin: {names: [admin], permission: minecake.admin}
  sanction: {names: [sanction, sanctionner], permission: minecake.moderate}
  trace: {names: [trace, tracer], permission: minecake.moderate}
  rollback: {names: [rollback, reprendre], permission: minecake.moderate}
  leads: {names: [leads, pistes], permission: minecake.moderate}
  gangbank: {names: [gangbank, banquegang], permission: minecake.moderate}
