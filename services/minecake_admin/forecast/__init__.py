"""The forecast works out from a configuration how long play takes and what it pays."""
