# An event multiplies the value of what is mined while it runs. A jar's and a cake's never stack: the
# later one waits. Staff's events have a queue of their own, and multiply with these.

# Each world's jar fills with the base value mined there, up to that world's `jar` (worlds.yml).
jar:
  multiplier: 2
  seconds: 600
  notches: 10
  full-pace-miners: 20  # with more miners in the world, it fills at the pace of this many

# The server's first cake of each day starts an event in all worlds.
cake:
  multiplier: 2
  seconds: 600
  time-zone: Europe/Paris  # also the calendar's, and that of daily gifts, quests and podiums
