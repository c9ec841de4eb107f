help:
  calendar: "<aqua>{command}</aqua> <gray>the coming events"

calendar:
  title: "<gold>The calendar"
  empty: "<gray>Nothing is planned for now."
  running: "<green>Now:</green> <white>{what}</white> <gray>({time} left)"
  coming: "<gray>In {time} —</gray> <white>{what}</white> <dark_gray>(on {date})"
  more: "<gray>And {count} more, later."
  announcement: "<gold>◆ <white>{text}"
  what:
    event: "{where}: everything is worth × {multiplier} for {time}"
    boost: "{gain} boost × {multiplier} for {time}"
    airdrop: "Extra airdrop"
    announcement: "Announcement: {text}"

operator:
  calendar:
    once: "once"
    daily: "every day"
    weekly: "every week"
    monthly: "every month"
    on-days: "every {days}"
    every: "every {length}"
    until: "{recurrence}, until {day}"
    bad-recurrence: "“{typed}” is not a recurrence. Examples: day, week, month, “saturday, sunday”, 30min."
    overlaps-itself: "It would last longer than the {minutes} minutes between two of its times."
    past: "{date} has already passed."
    bad-end: "The last day goes with a recurrence, and cannot come before its start or today."
    never: "It would never happen again."
    bad-text: "An announcement has 1 to {most} printable characters."
    too-many: "{most} things are already planned. Cancel some, or use a recurrence."
    twice: "Number {id} in the calendar already plans this."
    no-entry: "Number {id} is not in the calendar."
