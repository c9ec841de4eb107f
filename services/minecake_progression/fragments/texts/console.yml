system:
  fragments: ["Fragments", "Fragments"]
