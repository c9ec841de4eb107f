# The package of packages.yml that each of your Tebex packages gives, by its id in Tebex, as in
# `packages: {6123456: vip}`. An order for any other is kept until you add it here.
packages: {}

# Use `name` if your server is in offline mode, since its UUIDs are not those that Tebex knows.
find-players-by: uuid
