# The auction house sells at a fixed price, in any payable currency.

hours: 48  # then an unsold item goes back to its seller
listings-per-player: 5
tax: 5  # in percent of the price, taken from the seller
