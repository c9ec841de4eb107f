system:
  crates: ["Caisses", "Crates"]
