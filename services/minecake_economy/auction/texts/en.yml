help:
  auction: "<aqua>{command} [sell ITEM [COUNT] for PRICE [CURRENCY]|search TEXT|price ITEM|mine|buy N|cancel N]</aqua> <gray>the auction house"

history:
  kind:
    list: "Listed"
    auction: "Auction house{who}"

auction:
  listed: "<green>On sale for {time}:</green> <gray>{what} at {price}. You will get {proceeds}."
  bought: "<green>Bought</green> <gray>{what} from <white>{name}</white> for {price}."
  sold: "<gray><white>{name}</white> bought your {what}: you get {proceeds}."
  cancelled: "<gray>Listing cancelled: you get {what} back."
  unsold: "<gray>Nobody bought your {what}: it is back in your inventory."
  removed: "<gray>The staff removed your listing: you get {what} back."
  gone: "That listing is no longer there."
  own: "You cannot buy your own listing."
  too-many: "You already have {most} {most|listing|listings}."
  ambiguous: "In '{typed}', where does the count end and the price start? Write 'for' between them."
  prices:
    title: "<gold>Last sales: {item}"
    none: "<gray>{item}: no sale in the last 30 days."
    usual: "<gray>Recent price: {price} each ({sales} {sales|sale|sales})"
    sale: "<gray>{count} for {price}</gray> <dark_gray>({age} ago)"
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

limit:
  listings: "{count} {count|listing|listings} at a time"
