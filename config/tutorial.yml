# The guided start, in order. Only someone who first joins while it is on sees it. The current step
# stays in a boss bar, with what to do next. A step may have a `name` of its own.
#
#   do: enter   enters a world.
#   do: mine    has broken `count` blocks in all.
#   do: sell    sells anything.
#   do: craft   crafts an `item`, named by its id or by its world's position, as in ranks.yml.
#   do: rank    reaches the rank whose number is `count`.

steps:
  enter: {do: enter, gives: {cookies: 50}}
  mine: {do: mine, count: 100, gives: {cookies: 150}}
  sell: {do: sell, gives: {cookies: 200}}
  ingot: {do: craft, item: "1:ingot1", gives: {cookies: 400}}
  gingerbread: {do: craft, item: "1:piece1", gives: {cookies: 700}}
  rank: {do: rank, count: 2, gives: {cookies: 500}}
