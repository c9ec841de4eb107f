# A player has a grade for the time that packages gave them, or while they have its `permission`.
# List the lowest first. With several, each bonus and each limit is the best one's.
#
#   bonuses:         in percent, by gain: cookies, xp, a mined currency, keys or fragments.
#   limits:          listings, in the auction house, and airdrop_crates, in one airdrop.
#   console:         commands for the game server's console, when a package starts the grade.
#   console-at-end:  those for when it ends.

# /grades links to your web shop, if you give its address:
# shop: https://boutique.example.org

grades:
  vip:
    name: VIP
    colour: "#FFAA00"
    permission: minecake.grade.vip
    bonuses: {cookies: 10, xp: 10}
    limits: {listings: 10}
