"""Each page reads with the API's calls, and each of its forms makes one."""

from minecake_admin.console.pages import (
    access,
    books,
    configuration,
    endgame,
    login,
    overview,
    players,
    social,
    worlds,
)

PAGES = [
    page
    for group in (login, overview, worlds, players, books, endgame, social, configuration, access)
    for page in group.PAGES
]
