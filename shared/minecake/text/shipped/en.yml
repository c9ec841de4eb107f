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
  not-edible: "{item} cannot be eaten."
  rank-too-low: "{what} needs the rank {rank}."
  top-rank: "You are at the top rank: {rank}."
  batch-expired: "These swings are too old to run."
  clock-skew: "These swings are dated {ahead_ms} ms in the future: use the time from Welcome."
  not-in-world: "You are not in that world."
  stale-epoch: "This world has just been regenerated."
  invalid-angle: "This swing's direction is not a valid angle."
  out-of-reach: "That block is out of reach."
  too-fast: "You are swinging too fast."
  conflict: "Someone else changed {what} in the meantime. Nothing was saved."
  switched-off: "That system is switched off."
  unknown-choice: "There is no '{typed}'. Choose from: {choices}."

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

need:
  met: "<green>✔</green> {what}  <dark_gray>You have: {held} / {needed}"
  unmet: "<red>✘</red> {what}  <gray>You have: {held} / {needed}"

menu:
  locked: "<gray>Rank needed: {rank}"
  on: "<green>On.</green> <gray>Click to turn it off"
  off: "<yellow>Off.</yellow> <gray>Click to turn it on"
  greyed: "<dark_gray>{name}"

session:
  welcome: "<gray>Welcome to <gold>MineCake</gold>, <white>{name}</white>! Your rank: {rank}."
  joined-elsewhere: "You have just joined from somewhere else."
  expired: "This server had gone silent. Please join again."
  erased: "Your data has been erased."

help:
  title: "<gold>MineCake's commands"
  help: "<aqua>{command}</aqua> <gray>this list"
  balance: "<aqua>{command}</aqua> <gray>your balance"
  inventory: "<aqua>{command}</aqua> <gray>your items"
  eat: "<aqua>{command} ITEM</aqua> <gray>eat a piece, for its effect"
  history: "<aqua>{command} [CURRENCY] [PAGE]</aqua> <gray>what came into and left your account"
  pay: "<aqua>{command} PLAYER AMOUNT [CURRENCY]</aqua> <gray>pay someone"
  sell: "<aqua>{command} [ITEM [COUNT]]</aqua> <gray>sell your everyday resources, or one item"
  autosell: "<aqua>{command} [RARITY|keep] [on|off]</aqua> <gray>sell as you mine"
  craft: "<aqua>{command} [ITEM [COUNT|max] [auto]]</aqua> <gray>craft; auto also makes the missing steps"
  rank: "<aqua>{command}</aqua> <gray>the ranks, and what you still need"
  rankup: "<aqua>{command} [max]</aqua> <gray>take the next rank, or as many as you can"
  prestige: "<aqua>{command}</aqua> <gray>take your next prestige"
  ascension: "<aqua>{command}</aqua> <gray>turn prestige levels into an ascension"
  top: "<aqua>{command} [CURRENCY|blocks|level|prestige] [PAGE]</aqua> <gray>the top lists"
  jar: "<aqua>{command}</aqua> <gray>the jars and the events"
  world: "<aqua>{command} [WORLD]</aqua> <gray>enter a world, where you left it"
  guide: "<aqua>{command} [WORLD]</aqua> <gray>start again elsewhere, on the surface"
  options: "<aqua>{command} [sounds|particles 0-100] [announcements on|off]</aqua> <gray>turn effects down"
  hub: "<aqua>{command}</aqua> <gray>go back to the hub"
  admin: "<aqua>{command}</aqua> <gray>the pickaxe of each rank"
  multi: "<aqua>{command}</aqua> <gray>all that multiplies your gains"
  boost: "<aqua>{command} [TYPE TIER [server]]</aqua> <gray>drink a vial"
  enchant: "<aqua>{command} [ENCHANT [COUNT|half|max|on|off]] [book]</aqua> <gray>enchant your pickaxe"
  fragment: "<aqua>{command} [merge [KIND]]</aqua> <gray>your fragments, and merging them"
  pet: "<aqua>{command} [PET|off]</aqua> <gray>choose your pet"
  skin: "<aqua>{command} [SKIN|off]</aqua> <gray>dress your pickaxe"
  crate: "<aqua>{command} [CRATE [open [COUNT|max]]]</aqua> <gray>the crates and their odds"
  shop: "<aqua>{command} [ITEM [COUNT]]</aqua> <gray>buy vials and books"
  auction: "<aqua>{command} [sell ITEM COUNT PRICE [CURRENCY]|search TEXT|mine|buy N|cancel N]</aqua> <gray>the auction house"

wallet:
  balance: "<gray>{name}: {amount}"
  item: "<white>{stack} <dark_gray>{id}"
  no-items: "<gray>Your inventory is empty."
  paid: "<gray>You paid <white>{name}</white> {amount}. You have {balance} left."
  received: "<gray><white>{name}</white> paid you {amount}."
  given: "<gray>You were given {gift}."
  taken: "<gray>{what} was taken from you."
  undone: "<gray>One of your transactions was undone: see <aqua>{command}</aqua>."

inventory:
  stack: "{item} <gray>× {count}"
  ate: "<gray>You ate {item}."
  picked-up: "<gray>You picked up {stack}."
  returned: "<gray>Nobody picked up {stack}: it is back in your inventory."
  gone: "That stack is no longer there."
  too-many: "You already have {limit} stacks on the ground: pick some up first."

history:
  title: "<gold>Your history, page {page}"
  line: "<dark_gray>{age} ago</dark_gray> <white>{kind}</white> <gray>{changes}"
  gained: "<green>+</green>{what}"
  spent: "<red>-</red>{what}"
  more: "<gray>More: <aqua>{command}"
  empty: "<gray>There is nothing on this page of your history."
  kind:
    mining: "An hour of mining"
    sell: "Sale"
    craft: "Craft"
    pay: "Payment ({name})"
    rankup: "New rank"
    give: "Gift"
    eat: "Eaten"
    drop: "Dropped"
    pickup: "Picked up"
    return: "Given back"
    take: "Taken"
    undo: "Undone"
    import: "From the old server"
    erase: "Account erased"
    grant: "Reward"
    boost: "Boost"
    enchant: "Enchant"
    book: "Efficiency book"
    merge: "Merge"
    adopt: "Adoption"
    claim: "Skin"
    crate: "Crate"
    shop: "Shop"
    list: "Listed"
    auction: "Auction house ({name})"
    tax: "Tax"

top:
  title: "<gold>Top list: {list}"
  line: "<gray>{place}. <white>{name}</white> {score}"
  own-line: "<yellow>{place}. <bold>{name}</bold> {score}"
  empty: "<gray>There is nobody on this page."
  unknown: "There is no top list {name}. Choose from: {lists}."
  lists:
    blocks: "blocks broken"
    level: "pickaxe level"
    prestige: "prestige levels, ascensions included"

sell:
  line: "<gray>{count} × {item} → {total}"
  total: "<green>Sold for {total}.</green> <gray>Balance: {balance}"
  keeping: "<gray>You keep what your remaining ranks need."
  all-kept: "Your remaining ranks need all that you have. To sell it anyway: {command}"
  none-held: "You have no {item}."
  balance-full: "<yellow>Your balance is full: you keep the rest."
  no-price: "{item} can only be sold to other players."

autosell:
  on: "<green>Autosell:</green> <white>{rarities}"
  keeping: "<green>Your sales now keep what your remaining ranks need."
  not-keeping: "<gray>Your sales no longer keep anything for your remaining ranks."
  summary: "<gray>Autosell: {count} resources sold for {total}."
  off: "<gray>Autosell is off."
  menu:
    title: "Autosell"
    name: "<color:{colour}>{rarity}"
    price: "<gray>Price each: {price}"
    keep: "<white>Keep what my remaining ranks need"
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
  unlocks:
    craft: "<gray>You can now craft anything: <aqua>{command}"
    prestige: "<gray>Prestige is open to you: <aqua>{command}"
    spatula: "<gray>Your pickaxe can now be a Spatula: <aqua>{command}"
  opens: "<gray>{world} is now open to you."
  menu:
    title: "Ranks"
    perks: "<gray>Zone {width} × {height} · double {double} % · sales × {sale}"
    passed: "<green>Reached"
    current: "<green>Your rank"
    click: "<yellow>Click: take this rank · Shift: as far as you can"
    craft: "<yellow>Click: craft 1, with its steps"
  set: "<gray>Your rank is now {rank}."
  table:
    title: "<gold>The pickaxe, rank by rank"
    line: "<dark_gray>{number}.</dark_gray> {rank} <gray>Efficiency {efficiency} · zone {width} × {height} · double {double} % · sales × {sale}"

prestige:
  name: "Prestige"
  not-yet: "Prestige {level} needs {missing} more blocks ({mined} / {needed})."
  too-low: "An ascension takes {needed} prestige levels: you are missing {missing}."
  ready: "<gold>Your next prestige is ready:</gold> <aqua>{command}"
  reached: "<gold>Prestige {level}!</gold> <gray>Sales × {multiplier}. The next is {next} blocks away."
  ascended: "<gold>Ascension {ascension}!</gold> <gray>You are P{level}, and your sales stay at × {multiplier}."

prefix:
  rank: "{rank}"
  prestige: "<color:{colour}>P{prestige}</color> {rank}"
  ascension: "<gold>A{ascension}</gold> <color:{colour}>P{prestige}</color> {rank}"

pickaxe:
  name: "<color:{colour}>{rank} Pickaxe"
  spatula: "<color:{colour}>{rank} Spatula"
  efficiency: "<gray>Efficiency {level}"
  level: "<white>Level {level}"
  glyph-bar: "<white>{glyph}</white>"
  plain-bar: "<green>{done}</green><dark_gray>{left}</dark_gray>"
  progress: "{bar}  <gray>{percent} %"
  top-level: "{bar}  <gold>MAX"
  goals: "<white>To evolve:"
  cookies: "{what} {count}"
  items: "{count} {what}"
  met: "<green>✔</green> <dark_gray>{goal}"
  unmet: "<red>✘</red> <white>{goal}</white>  <gray>{held}/{needed}"
  top-rank: "<green>✔</green> <dark_gray>Top rank reached"
  rank-hint: "<blue>{command}</blue> <gray>to take your next rank."
  autosell-hint: "<blue>{command}</blue> <gray>to set up autosell."
  enchant: "<light_purple>{glyph} {name} {level}"
  dormant: "<dark_gray>{glyph} <strikethrough>{name} {level}"
  skinned: "{name} <gray>·</gray> {skin}"

jar:
  title: "<gold>The jars"
  line: "{world} <white>{percent} %</white> <gray>({filled} / {target})"
  everywhere: "All worlds"
  running: "<light_purple>{where}: × {multiplier} for another {time}."
  waiting: "<gray>{where}: × {multiplier} in {time}."

boss-bar:
  jar: "<light_purple>The jar of {world} overflows: everything is worth × {multiplier}"
  cake: "<light_purple><white>{name}</white>'s cake: everything is worth × {multiplier}"
  operator: "<light_purple>{world}: everything is worth × {multiplier}"

options:
  set: "<white>{name}</white><gray>: {value}"
  on: "<green>on</green>"
  off: "<yellow>off</yellow>"
  percent: "{percent} %"
  not-a-percent: "'{typed}': give a whole number from 0 to 100, on or off."
  names:
    sounds: "Sounds"
    particles: "Particles"
    announcements: "Announcements"
    spatula: "The Spatula"
  menu:
    title: "Options"
    volume: "<yellow>Click: less · Right: more"

travel:
  entered: "<gray>Welcome to {world}."
  hub: "<gray>You are in the hub."
  regenerated: "<gray>{world} was regenerated: you are back on the surface."
  closed: "<gray>That world has closed: you are back in the hub."
  menu:
    title: "Worlds"
    click: "<yellow>Click: your last hole · Right: elsewhere, on the surface"

cue:
  common: "<gray>{text}"
  rare: "<white>{text}"
  epic: "<#B45CFF>{text}"
  legendary: "<gold><bold>{text}"
  diabetic: "<#FF6EC7><bold>{text}"

# Each moment's texts. juice.yml says which are shown, and to whom; the action bar shows the title.
moment:
  level:
    title: "<green>Pickaxe level {number}"
    subtitle: "<gray>Keep digging"
    chat: "<white>{name}</white> <gray>reached level {number}."
  pickaxe:
    title: "{rank} <white>Pickaxe"
    subtitle: "<gray>{width} × {height} blocks a swing"
    chat: "<white>{name}</white> <gray>now holds the {rank} pickaxe."
  rank:
    title: "<bold>{rank}"
    subtitle: "<gold>New rank!"
    chat: "<white>{name}</white> <gray>is now {rank}!"
  notch:
    title: "<gold>Jar at {number} %"
    subtitle: "{world}"
    chat: "<gold>◆</gold> <gray>The jar of {world} is <white>{number} %</white> full."
  jar-event:
    title: "<light_purple><bold>The jar overflows!"
    subtitle: "<white>Everything is worth × {multiplier} for {time}"
    chat: "<light_purple>◆ The jar of {world} overflows: everything there is worth × {multiplier} for {time}!"
  cake-event:
    title: "<light_purple><bold>The cake of the day!"
    subtitle: "<white>Everything is worth × {multiplier} for {time}"
    chat: "<light_purple>◆ <white>{name}</white> baked the day's first cake: everything is worth × {multiplier} for {time}!"
  prestige:
    title: "<gold><bold>Prestige {number}"
    subtitle: "<gray>Sales × {multiplier}"
    chat: "<gold>★</gold> <white>{name}</white> <gray>reached</gray> <gold>prestige {number}</gold><gray>!"
  ascension:
    title: "<gold><bold>Ascension {number}"
    subtitle: "<gray>Sales × {multiplier}"
    chat: "<gold>★</gold> <white>{name}</white> <gray>reached</gray> <gold>ascension {number}</gold><gray>!"
  operator-event:
    title: "<light_purple><bold>An event begins!"
    subtitle: "<white>Everything is worth × {multiplier} for {time}"
    chat: "<light_purple>◆ {world}: everything is worth × {multiplier} for {time}!"
  purchase:
    title: "<light_purple>{what}"
    subtitle: "<gray>It is yours"
    chat: "<white>{name}</white> <gray>got {what}."
  reward:
    title: "<gold>{what}"
    subtitle: "<gray>It is yours!"
    chat: "<white>{name}</white> <gray>won {what}."
  boost:
    title: "<green>{gain} × {multiplier}"
    subtitle: "<gray>For {time}"
    chat: "<white>{name}</white> <gray>drank a vial: {gain} × {multiplier}."
  server-boost:
    title: "<green><bold>{gain} × {multiplier}"
    subtitle: "<white>From {name}, for {time}"
    chat: "<green>◆ <white>{name}</white> gives everyone {gain} × {multiplier} for {time}!"

announce:
  more: "<gray>… and {count} more."
  find: "<#FF6EC7>✦</#FF6EC7> <white>{name}</white> <gray>found</gray> {item}<gray>!"
  finds: "<#FF6EC7>✦ {count} Diabetics</#FF6EC7> <gray>found by</gray> <white>{names}"

# What operators read, in the console and from the admin API.
operator:
  needs-scope: "This needs the '{scope}' scope."
  bad-note: "A note has at most {limit} printable characters."
  unknown-rank: "There is no rank '{rank}'. Choose from: {ranks}."
  out-of-range: "It must be from {lowest} to {highest}."
  holds-less: "{name} has only {held}."
  event-over: "Event {id} does not exist, or is over."
  not-erasable: "This player still has something under way ({what}). Try again once that is over."
  bad-name: "A name has 1 to 32 letters, digits, dots, dashes or underscores."
  name-taken: "The name '{name}' is taken."
  unknown-name: "There is no '{name}'."
  bad-password: "A password has {shortest} to {longest} characters."
  wrong-login: "Wrong name or password."
  too-many-logins: "Too many attempts. Try again in {minutes} minutes."
  bad-order: "The order must name each world once: {worlds}."
  the-order: "the order of the worlds"
  stale-file: "{file} has changed since this export. Export it again, or remove its revision line to overwrite it."
  undo:
    not-theirs: "This player has no such transaction."
    still-open: "That hour of mining is not over. Freeze the account, and undo it afterwards."
    not-reversible: "An undo, or a move through an escrow, cannot be undone: give or take instead."
    already-undone: "That transaction was already undone."
    already-spent: "What was received has been spent: {missing} is missing."
  csv:
    unreadable: "This file cannot be read as CSV. Save it as 'CSV UTF-8'."
    missing-column: "This column is missing."
    unknown-column: "This column is not uuid, name, rank, items, xp, blocks, a currency or an item."
    repeated-column: "This column comes twice."
    extra-cells: "This row has a value under no heading. A decimal comma needs quotes."
    bad-uuid: "'{typed}' is not a UUID."
    bad-name: "A name has 1 to 32 printable characters."
    repeated: "This player is already on row {row}."
    rounded: "The spreadsheet rounded '{typed}'. Show that column in full, then save it again."
    ambiguous: "'{typed}' could mean {small} or {large}. Give the file's decimal mark."
    bad-items: "Write items as: miel:rare=3; cake=1."
    differs: "Already imported with other values: this row is skipped."
  no-boost: "No server boost of '{gain}' is running."
  bad-reference: "It needs 1 to 128 visible ASCII characters."

gain:
  bonus: "{gain} +{percent} %"
  chance: "{gain}: {percent} % of swings"
  xp: "XP"
  keys: "Keys"
  fragments: "Fragments"
  double: "Chance to double"
  enchant-chance: "Enchant chance"
  dynamite: "Blast"
  void-harvest: "Gains doubled at the bottom"
  source:
    rank: "Rank"
    prestige: "Prestige"
    event: "Event"
    boost-player: "Your boost"
    boost-server: "The server's boost"
    enchant: "{name} enchant"
    skin: "{name} skin"

good:
  vial: "<gray>{gain} × {multiplier} for {time}"
  fragment: "<gray>{bonus}, while you hold it"
  key: "<gray>Opens the {crate}"
  pet: "<gray>{bonus} a level"
  scroll: "<gray>A skin for the pickaxe"
  scroll-with-bonus: "<gray>A skin for the pickaxe: {bonus}"
  book: "<gray>One more level of Efficiency"

multi:
  title: "<gold>Your multipliers"
  gain: "<white>{gain}</white> <green>× {multiplier}"
  chance: "<white>{gain}</white> <green>{percent} % of swings"
  factor: "<gray>  × {multiplier} {source}"
  timed: "<gray>  × {multiplier} {source} <dark_gray>({time} left)"

boost:
  started: "<green>{gain} × {multiplier} for {time}!"
  ended: "<gray>Your {gain} boost is over."
  already: "A {gain} boost is already running: {time} left."
  not-a-vial: "{item} is not a vial."
  menu:
    title: "Boosts"
    own: "<green>Your boost: × {multiplier}, {time} left"
    server: "<green>The server's boost: × {multiplier}, {time} left"
    click: "<yellow>Click: for you · Shift: for the whole server, with {count} vials"

enchant:
  bought: "<light_purple>{name}</light_purple> <gray>is now level <white>{level}</white>, for {price}."
  at-max: "{name} stops at level {max}."
  no-room: "Your pickaxe carries {used} of {capacity} enchant levels. Level it up for more."
  over-half: "The next level costs {price}: more than half of your balance."
  not-owned: "You do not have {name} yet."
  on: "<green>{name} is on."
  off: "<gray>{name} is off, and keeps its level."
  book-applied: "<gray>Your pickaxe gains a level of Efficiency ({count} / {max})."
  no-more-books: "Your pickaxe already has its {max} books."
  menu:
    title: "Enchants"
    name: "<light_purple>{glyph} {name}</light_purple> <gray>{level} / {max}"
    each: "<gray>Each level: {bonus}"
    now: "<green>Now: {bonus}"
    effect: "<gray>A lasting effect"
    off: "<yellow>Switched off"
    next: "Next level"
    click: "<yellow>Click: +1 · Shift: half your balance · Q: max · Right: on/off"
    room: "<white>Enchant levels: {used} / {capacity}"
    room-hint: "<gray>Each pickaxe level adds more."

fragment:
  merged: "<green>Merged into</green> <gray>{made}"
  too-few: "It takes {count} fragments of one kind and level."
  menu:
    title: "Fragments"
    now: "<green>{bonus}"
    click: "<yellow>Click: merge by {count} · Shift: merge all kinds"

pet:
  active: "{pet} <gray>(level {level}) is with you: {bonus}."
  resting: "<gray>Your pets are resting."
  grew: "{pet} <gray>is now level <white>{level}</white>!"
  menu:
    title: "Pets"
    level: "<gray>Level {level} / {max}: <green>{bonus}"
    next: "<gray>Next level in {blocks} blocks"
    adopt: "<yellow>Click: adopt it"
    lacking: "<gray>You have not found it yet."

skin:
  worn: "<gray>Your pickaxe wears</gray> {skin}<gray>."
  taken-off: "<gray>Your pickaxe wears no skin."
  unlocked: "<gold>New skin:</gold> {skin} <aqua>{command}"
  locked: "{skin} needs {way}."
  needs:
    blocks: "{needed} blocks mined (you have {held})"
    tokens: "{needed} Tokens mined (you have {held})"
    scroll: "its scroll"
  menu:
    title: "Skins"
    bonus: "<green>{bonus}"
    locked: "<gray>Needs {way}"
    claim: "<yellow>Click: use your scroll"

shop:
  bought: "<green>Bought</green> <gray>{what} for {price}."
  not-sold: "The shop does not sell {item}."
  menu:
    title: "Shop"
    price: "Price"
    click: "<yellow>Click: buy 1"

crate:
  opened: "{crate}<gray>: {won}"
  too-many: "You can open {most} at a time, at most."
  menu:
    title: "Crates"
    odds-title: "{name}"
    keys: "<gray>Your keys: {count}"
    reward: "<white>{what}"
    odds: "<yellow>Odds: {percent} %"
    click: "<yellow>Click: open · Shift: open all · Right: see the odds"

auction:
  listed: "<green>On sale for {time}:</green> <gray>{what} at {price}. You will get {proceeds}."
  bought: "<green>Bought</green> <gray>{what} from <white>{name}</white> for {price}."
  sold: "<gray><white>{name}</white> bought your {what}: you get {proceeds}."
  cancelled: "<gray>Listing cancelled: you get {what} back."
  unsold: "<gray>Nobody bought your {what}: it is back in your inventory."
  removed: "<gray>The staff removed your listing: you get {what} back."
  gone: "That listing is no longer there."
  own: "You cannot buy your own listing."
  too-many: "You already have {most} listings."
  ambiguous: "In '{typed}', where does the count end and the price start? Write 'for' between them."
  orders:
    newest: "newest first"
    cheapest: "cheapest first"
    dearest: "dearest first"
    ending: "ending soonest"
  menu:
    title: "Auction house, page {page}"
    lot: "<white>{what} <dark_gray>#{id}"
    price: "<gray>Price: {price}"
    each: "<gray>Each: {price}"
    seller: "<gray>By <white>{name}</white>, {time} left"
    view: "<yellow>Click: buy"
    cancel: "<yellow>Click: cancel your listing"
    empty: "<gray>Nothing on sale here"
    how: "<aqua>{command} ITEM COUNT PRICE [CURRENCY]"
    sort: "<white>Sorted: {order}"
    mine: "<white>Show my listings"
    all: "<white>Show all listings"
    confirm-title: "Buy this?"
    confirm: "<green>Buy for {price}"
    back: "<red>Back"
