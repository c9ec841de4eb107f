history:
  kind:
    plugin-debit: "Spent on the server"
    plugin-credit: "Earned on the server"
vault:
  no-such-debit: "This player has no debit of that amount under that request id."
