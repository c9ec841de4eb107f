system:
  hud: ["HUD", "HUD"]
