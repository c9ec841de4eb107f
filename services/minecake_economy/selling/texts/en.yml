help:
  sell: "<aqua>{command} [ITEM [COUNT]]</aqua> <gray>sell your everyday resources, or one item"

history:
  kind:
    sell: "Sale"

sell:
  line: "<gray>{count} × {item} → {total}"
  total: "<green>Sold for {total}.</green> <gray>Balance: {balance}"
  keeping: "<gray>You keep what your remaining ranks need."
  all-kept: "Your remaining ranks need all that you have. To sell it anyway: {command}"
  none-held: "You have no {item}."
  balance-full: "<yellow>Your balance is full: you keep the rest."
  no-price: "{item} can only be sold to other players."
