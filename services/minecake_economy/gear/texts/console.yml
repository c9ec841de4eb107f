system:
  gear: ["Équipement", "Gear"]
