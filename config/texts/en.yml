# What players read, in MiniMessage. A text may use the {placeholders} that it has here, and no other.
# One that is left out falls back to the text that ships with the game.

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
  unknown-item: "There is no item {item}. Give its name, or an id such as miel:common."
  unknown-currency: "There is no currency {currency}."
  ambiguous-amount: "{typed} could mean {small} or {large}. Type the one you mean."
  invalid-config: "This configuration is refused; the running one stays."
  not-enough: "You are missing: {missing}."
  balance-full: "That account is full: it cannot pass 1 000 000 000 000 000."
  frozen: "That account is frozen."
  self-payment: "You cannot pay yourself."
  not-payable: "{currency} cannot be paid to other players."
  nothing-to-sell: "You have nothing to sell. Precious items sell only by name: {sell} ITEM."
  not-craftable: "{item} is not crafted: it is mined."
  rank-too-low: "{what} needs the rank {rank}."
  top-rank: "You are at the top rank: {rank}."
  batch-expired: "These swings are too old to run."
  clock-skew: "These swings are dated {ahead_ms} ms in the future: use the time from Welcome."
  not-in-world: "You are not in that world."
  stale-epoch: "This world has just been regenerated."
  invalid-angle: "This swing's direction is not a valid angle."
  out-of-reach: "That block is out of reach."
  too-fast: "You are swinging too fast."

amount:
  not-a-number: "'{typed}' is not a number. Examples: 1500, 1 500, 1.5k."
  not-positive: "'{typed}' must be more than zero."
  too-fine: "'{typed}' has more than three decimals."
  not-whole: "'{typed}' must be a whole number."
  too-large: "'{typed}' is more than 1 000 000 000 000 000."

quantity: "{count} × {item}"

need:
  met: "<green>✔</green> {what}  <dark_gray>You have: {held} / {needed}"
  unmet: "<red>✘</red> {what}  <gray>You have: {held} / {needed}"

menu:
  locked: "<gray>Rank needed: {rank}"
  greyed: "<dark_gray>{name}"

session:
  welcome: "<gray>Welcome to <gold>MineCake</gold>, <white>{name}</white>! Your rank: {rank}."
  joined-elsewhere: "You have just joined from somewhere else."
  expired: "This server had gone silent. Please join again."

help:
  title: "<gold>MineCake's commands"
  help: "<aqua>{command}</aqua> <gray>this list"
  balance: "<aqua>{command}</aqua> <gray>your balance"
  inventory: "<aqua>{command}</aqua> <gray>your items"
  pay: "<aqua>{command} PLAYER AMOUNT [CURRENCY]</aqua> <gray>pay someone"
  sell: "<aqua>{command} [ITEM [COUNT]]</aqua> <gray>sell your everyday resources, or one item"
  autosell: "<aqua>{command} [RARITY] [on|off]</aqua> <gray>sell as you mine"
  craft: "<aqua>{command} [ITEM [COUNT|max] [auto]]</aqua> <gray>craft; auto also makes the missing steps"
  rank: "<aqua>{command}</aqua> <gray>the ranks, and what you still need"
  rankup: "<aqua>{command} [max]</aqua> <gray>take the next rank, or as many as you can"
  world: "<aqua>{command} [WORLD]</aqua> <gray>enter a world"
  hub: "<aqua>{command}</aqua> <gray>go back to the hub"

wallet:
  balance: "<gray>{name}: {amount}"
  item: "<white>{stack} <dark_gray>{id}"
  no-items: "<gray>Your inventory is empty."
  paid: "<gray>You paid <white>{name}</white> {amount}. You have {balance} left."
  received: "<gray><white>{name}</white> paid you {amount}."
  given: "<gray>You were given {gift}."

sell:
  line: "<gray>{count} × {item} → {total}"
  total: "<green>Sold for {total}.</green> <gray>Balance: {balance}"
  none-held: "You have no {item}."
  balance-full: "<yellow>Your balance is full: you keep the rest."

autosell:
  on: "<green>Autosell:</green> <white>{rarities}"
  off: "<gray>Autosell is off."
  menu:
    title: "Autosell"
    name: "<color:{colour}>{rarity}"
    price: "<gray>Price each: {price}"
    sold: "<green>Sold as you mine.</green> <gray>Click to keep it"
    kept: "<yellow>Kept.</yellow> <gray>Click to sell it as you mine"

craft:
  done: "<green>Crafted {count} × {item}</green> <gray>from {used}."
  unavailable: "{item} cannot be crafted at the moment."
  menu:
    title: "Craft"
    held: "<gray>In stock: {count}"
    click: "<yellow>Click: 1 · Shift: max · Right: 1 with its steps"
    page: "<white>Page {page}"

rank:
  reached: "<gold>New rank: {rank}!"
  pickaxe: "<gray>Your pickaxe breaks {width} × {height} blocks a swing."
  opens: "<gray>{world} is now open to you."
  menu:
    title: "Ranks"
    perks: "<gray>Zone {width} × {height} · double {double} % · sales × {sale}"
    passed: "<green>Reached"
    current: "<green>Your rank"
    click: "<yellow>Click: take this rank · Shift: as far as you can"
    craft: "<yellow>Click: craft 1, with its steps"

travel:
  entered: "<gray>Welcome to {world}."
  hub: "<gray>You are in the hub."
  regenerated: "<gray>{world} was regenerated: you are back on the surface."
  closed: "<gray>That world has closed: you are back in the hub."
  menu:
    title: "Worlds"
    click: "<yellow>Click to enter"

cue:
  common: "<gray>{text}"
  rare: "<white>{text}"
  epic: "<#B45CFF>{text}"
  legendary: "<gold><bold>{text}"
  diabetic: "<#FF6EC7><bold>{text}"

announce:
  find: "<#FF6EC7>✦</#FF6EC7> <white>{name}</white> <gray>found</gray> {item}<gray>!"
  finds: "<#FF6EC7>✦ {count} Diabetics</#FF6EC7> <gray>found by</gray> <white>{names}"
