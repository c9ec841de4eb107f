history:
  kind:
    plugin-debit: "Spent on the server"
    plugin-credit: "Earned on the server"
