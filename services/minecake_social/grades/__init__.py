"""A grade, such as VIP, raises gains and limits. It comes from a package, or from a permission."""

from minecake.config.systems import System
from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature
from minecake.runtime.reader.forms import Form
from minecake_social.grades import admin, checks, commands, contributions, holding
from minecake_social.grades.settings import GradesSettings

FEATURE = Feature(
    __name__,
    switch=System("grades"),
    settings=[GradesSettings],
    checks=[checks.keys_refer_to_something],
    commands=[
        Command(
            "grades",
            [Form(commands.list_grades)],
            reads_holdings=False,
            names=["grades", "vip"],
        )
    ],
    jobs=[Every(1, holding.end_expired_grades)],
    provides=[*contributions.PROVIDED, *admin.VIEWS],
)
