system:
  quests: ["Quêtes", "Quests"]
