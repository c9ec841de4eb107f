# What starts by itself, in the time zone of events.yml. Operators plan more from the console.
#
# entries:
#   new_year:
#     at: 2028-01-01 00:00
#     event: {multiplier: 3, minutes: 120}  # add `world: miel` for one world
#   weekend:
#     at: "18:00"
#     every: saturday, sunday  # or day, week, month, 2 weeks, 30min
#     until: 2028-06-30
#     boost: {gain: tokens, multiplier: 2, minutes: 60}
#   evening:
#     at: "21:30"
#     every: day
#     airdrop: on
#   reminder:
#     every: 45min
#     announcement: {fr: Pense à /vote !, en: Remember to /vote!}
entries: {}
