# Each player draws so many quests for the day and for the week, which starts on Monday. A quest pays
# as soon as it is done. A number may be a list, with one for each rank in order: the last also holds
# for the ranks above, and a count of 0 keeps the quest from that rank.
#
#   do: mine    breaks `count` blocks.
#   do: find    finds resources. `of` is a rarity, or an item such as "miel:rare" or "1:rare".
#   do: craft   `of` is a kind such as ingot1, or an item. Without it, any craft counts.
#   do: sell    sells for `count` Cookies, by hand or by autosell.
#   do: trade   buys or sells lots in the auction house.
#   do: event   mines during an event, opens an airdrop's crate, or stands in the KOTH zone.
#
# A quest is only drawn if the player's rank allows it. It may have a `gives` of its own.

day:
  draws: 3
  gives: {cookies: [200, 1 500, 4 000, 8 000, 15 000, 60 000, 75 000, 90 000]}
  quests:
    mine: {do: mine, count: [1 500, 4 000, 8 000, 12 000, 18 000, 30 000]}
    commons: {do: find, of: common, count: [400, 1 200, 2 500, 4 000, 6 000, 12 000]}
    rares: {do: find, of: rare, count: [15, 40, 80, 120, 200]}
    epics: {do: find, of: epic, count: [0, 4, 8, 12, 20]}
    ingots: {do: craft, of: ingot1, count: [4, 10, 20, 30, 50]}
    sell: {do: sell, count: [500, 2 000, 4 000, 7 500, 12 000, 50 000, 60 000, 75 000]}
    trade: {do: trade, count: [0, 0, 1]}

week:
  draws: 2
  gives: {cookies: [800, 7 500, 20 000, 40 000, 75 000, 300 000, 375 000, 450 000]}
  quests:
    mine: {do: mine, count: [15 000, 40 000, 80 000, 120 000, 180 000, 300 000]}
    legendaries: {do: find, of: legendary, count: [1, 3, 6, 10, 15]}
    pieces: {do: craft, of: piece1, count: [3, 10, 20, 30, 50]}
    sell: {do: sell, count: [5 000, 20 000, 40 000, 75 000, 120 000, 500 000, 600 000, 750 000]}
    trade: {do: trade, count: [0, 0, 5]}
    events: {do: event, count: [0, 2, 3]}
