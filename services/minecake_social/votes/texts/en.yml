help:
  vote: "<aqua>{command}</aqua> <gray>vote for the server, and earn rewards"

vote:
  no-site: "<gray>This server is not on any vote site yet."
  title: "<gold>Vote for MineCake</gold> <gray>with your name, <white>{name}"
  site-now: "<green>✔ {site}:</green> <aqua><click:open_url:'{link}'>{link}</click>"
  site-later: "<gray>⌛ {site}: again in {time}"
  streak: "<gray>Your streak: <white>{days} {days|day|days}</white>."
  keep-streak: "<gray>Your streak: <white>{days} {days|day|days}</white>. Vote today to keep it!"
  next-reward: "<gray>Next reward for a streak: {days} more {days|day|days} of voting."
  party: "<gray>Vote party: <white>{votes} / {goal}"
  thanks: "<green>Thanks for voting on {site}!</green> <gray>Your streak: {streak} {streak|day|days}."

moment:
  vote-party:
    title: "<aqua><bold>Vote party!"
    subtitle: "<white>A gift for everyone who is here"
    chat: "<aqua>◆ {number} {number|vote|votes}! It's a party: everyone who is here gets a gift."
