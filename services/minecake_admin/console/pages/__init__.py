"""Each page reads with the API's calls, and each of its forms makes one."""

from minecake_admin.console.pages import (
    access,
    books,
    configuration,
    features,
    login,
    overview,
    players,
    worlds,
)

PAGES = [
    page
    for group in (login, overview, worlds, players, books, features, configuration, access)
    for page in group.PAGES
]
