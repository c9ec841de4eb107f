session:
  erased: "Your data has been erased."

history:
  kind:
    import: "From the old server"
    erase: "Account erased"

operator:
  not-erasable: "This player still has something under way ({what}). Try again once that is over."
