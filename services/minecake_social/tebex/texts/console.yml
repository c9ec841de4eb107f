listener:
  name:
    tebex: ["Tebex", "Tebex"]
  variable:
    tebex: ["MINECAKE_TEBEX_SECRETS", "MINECAKE_TEBEX_SECRETS"]
