system:
  shop: ["Boutique", "Shop"]
