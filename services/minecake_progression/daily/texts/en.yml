help:
  daily: "<aqua>{command}</aqua> <gray>take today's gift"

history:
  kind:
    daily: "Daily gift"

daily:
  name: "Daily gift"
  ready: "<gold>Today's gift is waiting for you: <aqua>{command}"
  claimed: "<green>Today's gift: {prize}.</green> <gray>Your streak: {streak} {streak|day|days}."
  broken: "<gray>You missed a day, so your streak of {streak} days starts again."
  next: "<gray>The next one, in {time}: {prize}."
  already: "You have already taken today's gift. The next one comes in {time}. Your streak: {streak} {streak|day|days}."
  too-new: "Break {missing} more {missing|block|blocks} to get your first gift."
