done:
  koth-started: ["Le KOTH est lancé.", "The KOTH has started."]
  koth-stopped: ["Le KOTH est arrêté.", "The KOTH is stopped."]

action:
  StartKoth: ["KOTH lancé", "Started a KOTH"]
  StopKoth: ["KOTH arrêté", "Stopped a KOTH"]

system:
  koth: ["KOTH", "KOTH"]
