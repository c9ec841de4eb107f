help:
  leads: "<aqua>{command} [PLAYER]</aqua>, <aqua>dismiss NUMBER [REASON]</aqua> <gray>players who are worth a look"

lead:
  title: "<gold>Leads, which prove nothing"
  line: "<dark_gray>#{number}</dark_gray> <white>{name}</white> <gray>{evidence}</gray> <gold>{chart}"
  none: "<gray>No lead."
  more: "<gray>The console has the rest."
  dismissed: "<gray>Lead {number} is dismissed."
  gone: "Lead {number} does not exist, or is already dismissed."
  in-short:
    no-pause: "mines without a pause"
    steady: "steady as a machine"
    implausible: "implausible swings"
    hidden-ores: "digs straight to ores"
    feeder: "feeds another account"
  kind:
    no-pause: "Mined for {ms} without a five-minute pause."
    steady: "Made {most} swings a minute, to within {spread}, for {ms}."
    implausible: "Made {count} implausible swings, out of {swings}."
    hidden-ores: "Uncovered {count} {tier} ores straight ahead, where chance gives {chance}."
    feeder: "Gave {other} {given} in {count} transfers, out of {gained} gained."
  tier:
    t0: "Rare or better"
    t1: "Epic or better"
    t2: "Legendary or better"
    t3: "Diabetic"
