# A package is what an order or a vote gives: `minecake admin grant Camille package:vip 1 …`.
#
#   gives:              currencies and items. What is given here needs no other source in the game.
#   grade, days:        a grade of grades.yml. Without days, it is for good.
#   console:            commands for the game server's console, with {name} and {uuid}.
#   console-on-refund:  those that undo them.

packages:
  vip:
    name: {fr: VIP un mois, en: VIP for a month}
    grade: vip
    days: 31
  vote:
    name: {fr: Récompense de vote, en: Vote reward}
    gives: {cookies: 250}  # for a key to the vote crate, add "key:vote": 1
  vote_week:
    name: {fr: Une semaine de votes, en: A week of votes}
    gives: {cookies: 2 000}
  vote_party:
    name: {fr: Fête des votes, en: Vote party}
    gives: {cookies: 500}
