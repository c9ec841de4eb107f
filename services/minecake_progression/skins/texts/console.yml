system:
  skins: ["Skins", "Skins"]
