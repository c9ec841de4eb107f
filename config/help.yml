# The topics of /help, each with its commands from commands.yml. Its pages follow this order, with
# what a player's rank does not open yet at the end. `about` is a line of plain text above a topic.

topics:
  start:
    name: {fr: Débuter, en: Start}
    about: {fr: "Mine, vends et fabrique pour monter en rang.", en: "Mine, sell and craft to rank up."}
    commands: [world, sell, craft, rank, rankup, tutorial, daily, quests]
  mining:
    name: {fr: Minage, en: Mining}
    commands: [autosell, inventory, guide, hub, jar, eat, stats, options]
  money:
    name: {fr: Argent, en: Money}
    commands: [balance, pay, history, shop, auction, vote, grades]
  perks:
    name: {fr: Bonus, en: Perks}
    commands: [multi, boost, enchant, fragment, pet, skin, crate, gear, prestige, ascension]
  together:
    name: {fr: Ensemble, en: Together}
    commands: [gang, mine, top, podium, koth, airdrop, season, calendar]
  staff:
    name: Staff
    commands: [admin, sanction, trace, rollback, leads, gangbank]
