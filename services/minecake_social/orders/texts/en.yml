order:
  delivered: "<green>{package}:</green> <gray>you get {gifts}."
  delivered-whole: "<gray>You received <green>{package}</green>."
  grade: "the {grade} grade for {time}"
  grade-for-good: "the {grade} grade for good"
  revoked: "<gray>One of your orders was cancelled, and is taken back: {what}."

history:
  kind:
    revocation: "Cancelled order"

operator:
  order:
    unknown-package: "The package “{key}” is not in packages.yml."
    unknown-product: "The shop's product {key} has no package. Give it one in tebex.yml."
    unknown-asset: "“{key}” is no longer in the settings."
    balance-full: "The player's account is full."
    grades-off: "This order gives a grade, but grades are off in systems.yml, or that one is gone."
    too-many: "A package that has a grade or commands is delivered at most {most} times at once."
    unreadable: "This payment is signed, but unreadable. Look its reference up in the shop, record the order yourself, then revoke this one."
    failed: "The delivery failed, and is tried again each minute. The social service's log says why."
    waits-for-uuid: "Nobody has joined with the UUID {uuid} yet."
    other-case: "Capitals count: that order is written {source} {reference}."
    is-a-package: "“{key}” is a package: write package:{key}."
    reference-taken: "The reference {id} already names another order. Use a new one, and revoke that order if it is wrong."
    not-open: "Line {id} does not exist, or is already delivered or revoked."
  undo:
    kind:
      revocation: "Restore the order instead, on the page of orders."
