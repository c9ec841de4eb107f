moment:
  jar-event:
    title: "<light_purple><bold>The jar overflows!"
    subtitle: "<white>Everything is worth × {multiplier} for {time}"
    chat: "<light_purple>◆ The jar of {world} overflows: everything there is worth × {multiplier} for {time}!"
  cake-event:
    title: "<light_purple><bold>The cake of the day!"
    subtitle: "<white>Everything is worth × {multiplier} for {time}"
    chat: "<light_purple>◆ <white>{name}</white> baked the day's first cake: everything is worth × {multiplier} for {time}!"
  operator-event:
    title: "<light_purple><bold>An event begins!"
    subtitle: "<white>Everything is worth × {multiplier} for {time}"
    chat: "<light_purple>◆ {world}: everything is worth × {multiplier} for {time}!"

operator:
  event-over: "Event {id} does not exist, or is over."

gain:
  source:
    event: "Event"
