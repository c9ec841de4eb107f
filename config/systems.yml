# A system that is off leaves the commands and menus, and has no effect. What players have in it is
# kept, and comes back with it. Listings still end, and return their items.

currencies: on  # every one but Cookies
boosts: on
enchants: on
fragments: on
pets: on
skins: on
crates: on
shop: on
auction: on
hud: on
gear: on  # and the seasons' sets
gangs: on
mines: on
koth: on  # it needs gangs
airdrops: on
seasons: on
grades: on
votes: on

# These are on in a new game. A game that runs without one keeps it off until its line says on.
# tutorial: on
# advice: on
# daily: on
# quests: on
# podiums: on
