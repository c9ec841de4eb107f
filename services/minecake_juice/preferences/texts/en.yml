help:
  options: "<aqua>{command} [sounds|particles 0-100] [announcements on|off]</aqua> <gray>turn effects down"

options:
  set: "<white>{name}</white><gray>: {value}"
  on: "<green>on</green>"
  off: "<yellow>off</yellow>"
  percent: "{percent} %"
  not-a-percent: "'{typed}': give a whole number from 0 to 100, on or off."
  names:
    sounds: "Sounds"
    particles: "Particles"
    announcements: "Announcements"
    spatula: "The Spatula"
  menu:
    title: "Options"
    volume: "<yellow>Click: less · Right: more"
