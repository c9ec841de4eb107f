social:
  shop: ["boutique ouverte", "shop open"]

system:
  seasons: ["Saisons", "Seasons"]
