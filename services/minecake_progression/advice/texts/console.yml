system:
  advice: ["Conseils", "Advice"]
