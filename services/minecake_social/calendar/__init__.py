"""The calendar starts events, boosts, airdrops and announcements, at a date or again and again.

Its entries come from calendar.yml and from operators. Each has a mark of the last occurrence that
was dealt with, which moves in the transaction that fires the next, so each fires once.
"""

from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature
from minecake.runtime.reader.forms import Form
from minecake_social.calendar import admin, checks, commands, firing, store
from minecake_social.calendar.settings import CalendarSettings

FEATURE = Feature(
    __name__,
    needs=["airdrops", "boosts", "events"],
    settings=[CalendarSettings],
    checks=[checks.keys_refer_to_something],
    routes=admin.ROUTES,
    commands=[
        Command(
            "calendar",
            [Form(commands.list_what_is_next)],
            reads_holdings=False,
            names=["calendar", "calendrier", "agenda"],
            french="calendrier",
        )
    ],
    jobs=[Every(1, firing.fire_what_is_due), Every(600, store.prune_entries)],
    provides=[admin.PAGE],
    start=firing.start_series,
)
