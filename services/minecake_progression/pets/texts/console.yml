system:
  pets: ["Pets", "Pets"]
