refusal:
  line: "<red>{text}"
  unavailable: "The game is not answering right now. Try again in a moment."
  missing-key: "The key is missing: send the header Authorization: Bearer KEY."
  unauthenticated: "This key does not open this API."
  malformed: "Invalid request: {detail}."
  not-possible: "That cannot be done: {detail}."
  too-large: "Too large: {detail}."
  unknown-method: "There is no such call: {call}. Calls are POST /package.Service/Method."
  id-reused: "The id {id} was already used for something else."
  stale-session: "Your session has ended. Please join again."
  forbidden: "You do not have permission to do that."
  unknown-command: "There is no /{name} command. {help} lists them all."
  bad-usage: "Usage: {usage}"
  unknown-player: "No player is called {name}."
  unknown-world: "There is no world {world}, or it is switched off."
  unknown-space: "That world does not exist, or is switched off."
  unknown-item: "There is no item “{item}”."
  unknown-currency: "There is no currency {currency}."
  ambiguous-amount: "{typed} could mean {small} or {large}. Type the one you mean."
  invalid-config: "This configuration is refused; the running one stays."
  not-enough: "You are missing: {missing}."
  balance-full: "That account is full: it cannot pass 1 000 000 000 000 000."
  frozen: "Your account is frozen. Ask a moderator."
  other-frozen: "The other player's account is frozen. Yours is not."
  self-payment: "You cannot pay yourself."
  not-payable: "{currency} cannot be paid to other players."
  nothing-to-sell: "You have nothing to sell. Precious items sell only by name: {sell} ITEM."
  not-craftable: "{item} is not crafted: it is mined."
  not-edible: "{item} cannot be eaten."
  rank-too-low: "{what} needs the rank {rank}."
  top-rank: "You are at the top rank: {rank}."
  batch-expired: "These swings are too old to run."
  clock-skew: "These swings are dated {ahead_ms} ms in the future: use the time from Welcome."
  not-in-world: "You are not in that world."
  stale-epoch: "This world has just been regenerated."
  invalid-angle: "This swing's direction is not a valid angle."
  out-of-reach: "That block is out of reach."
  too-many-calls: "You are doing too much at once. Wait a moment, then try again."
  too-fast: "You are swinging too fast."
  implausible: "You cannot get at that block from here."
  conflict: "Someone else changed {what} in the meantime. Nothing was saved."
  switched-off: "That system is switched off."
  unknown-choice: "There is no '{typed}'. Choose from: {choices}."

  nothing-left: "That account has no {currency} left."
amount:
  not-a-number: "'{typed}' is not a number. Examples: 1500, 1 500, 1.5k."
  not-positive: "'{typed}' must be more than zero."
  too-fine: "'{typed}' has more than three decimals."
  not-whole: "'{typed}' must be a whole number."
  too-large: "'{typed}' is more than 1 000 000 000 000 000."

quantity: "{count} × {item}"

time:
  seconds: "{count} s"
  minutes: "{count} min"
  hours: "{count} h"
  days: "{count} d"

  both: "{first} {second}"
  not-a-length: "'{typed}' is not a length of time. Examples: 30min, 2h, 7d."
  not-a-date: "“{typed}” is not a date. Examples: 2027-03-25 18:00, tomorrow 18:00, saturday 20:30, in 2h."
  not-an-instant: "'{typed}' is neither a length of time nor a date. Examples: 2h, 3d, 14:30, 2027-03-25 14:30."
  too-long: "'{typed}' is over ten years."
  two-readings: "'{typed}' can be read in two ways. Write one of: {readings}."
  clocks-changed: "'{typed}' falls in a change of the clocks. Add its offset, as in 2027-10-31 02:30+02:00."

freeze:
  started: "<red>A moderator has frozen your account: you can mine, but nothing can leave it."
  ended: "<green>Your account is no longer frozen."

debt:
  owed: "<red>You owe {what}.</red> <gray>What you earn next repays this debt."
  repaid: "<green>Your debt is repaid."

progress:
  level: "level {level}"
  nothing: "nothing"

need:
  met: "<green>✔</green> {what}  <dark_gray>You have: {held} / {needed}"
  unmet: "<red>✘</red> {what}  <gray>You have: {held} / {needed}"

menu:
  locked: "<gray>Rank needed: {rank}"
  on: "<green>On.</green> <gray>Click to turn it off"
  off: "<yellow>Off.</yellow> <gray>Click to turn it on"
  greyed: "<dark_gray>{name}"

history:
  title: "<gold>Your history, page {page}"
  line: "<dark_gray>{age} ago</dark_gray> <white>{kind}</white> <gray>{changes}"
  gained: "<green>+</green>{what}"
  spent: "<red>-</red>{what}"
  more: "<gray>More: <aqua>{command}"
  empty: "<gray>There is nothing on this page of your history."

  erased-player: "erased player"
  kind:
    repayment: "Debt repaid"

operator:
  key-limit:
    source: "This key is only for these sources: {allowed}."
    asset: "This key is only for: {allowed}."
    amount: "This key is limited to {most} in one call."
    daily: "This key is limited to {most} in one day."
    needs-source: "Only a source limits what a key can revoke: give it one."
    scopes: "A limited key can have only these scopes: {scopes}."
  bad-note: "A note has at most {limit} printable characters."
  holds-less: "{name} has only {held}."
  not-oneself: "You cannot moderate yourself."
  unknown-rank: "There is no rank '{rank}'. Choose from: {ranks}."
  out-of-range: "It must be from {lowest} to {highest}."
  undo:
    not-theirs: "This player has no such transaction."
    still-open: "That hour of mining is not over. A rollback can take it back now."
    not-reversible: "An undo, or a move through an escrow, cannot be undone: give or take instead."
    rolled-back: "A rollback has already taken back some or all of that transaction. Reverse the rollback first."
    already-undone: "That transaction was already undone."
    already-spent: "What was received has been spent: {missing} is missing."

gain:
  bonus: "{gain} +{percent} %"
  chance: "{gain}: {percent} % of swings"
  xp: "XP"
  double: "Chance to double"
  enchant-chance: "Enchant chance"
  dynamite: "Blast"
  void-harvest: "Gains doubled at the bottom"
  source:
    rank: "Rank"

shop:
  menu:
    price: "Price"

gear:
  numbered: "{name} #{number}"
reader:
  ambiguous: "This line has more than one reading. Type the one you mean: {readings}."
  reading: "<aqua>{line}</aqua>"
  more-readings: "or {count} more"
  unknown: "Nothing here is called “{typed}”. The Tab key suggests names."
  near-miss: "There is no “{typed}”. Did you mean: {choices}?"
  near-command: "There is no command /{name}. Did you mean: <aqua>{choices}</aqua>"
  did-you-mean: "Did you mean: {choices}?"
  and: "{cause} {hint}"
  name-in-quotes: "If {name} is a player, put their name in quotes."
  which: "“{typed}” is ambiguous. Choose from: {choices}."
  with-id: "{id} ({name})"
price:
  met: "<gray>{what}:</gray> {price} <green>✔</green> <dark_gray>(you have {held})"
  unmet: "<gray>{what}:</gray> {price} <red>✘</red> <gray>(you have {held})"
