# The vote sites. `service` is what a site calls itself in its votes: send a test vote, and the
# console's Integrations page shows it. A site may have a `package` of its own.
#
# sites:
#   liste:
#     name: Ma liste
#     service: liste.example.org
#     link: https://liste.example.org/minecake
#     wait-minutes: 90
sites: {}

# These are packages of packages.yml.
package: vote
streaks: {7: vote_week}  # at each 7th day in a row with a vote
party: {votes: 100, package: vote_party}  # for everyone who is online

# A vote has no id. Another from the same player and site counts as a resend if it comes within this
# time, or within half of that site's wait if that is less.
repeat-minutes: 30
