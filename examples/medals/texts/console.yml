system:
  medals: ["Médailles", "Medals"]

medals:
  held:
    one: ["{count} médaille détenue", "{count} medal held"]
    other: ["{count} médailles détenues", "{count} medals held"]
