"""The /help command also answers every unknown command, and completes first words."""

from minecake.config.commands import HELP
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake_progression.help import calls
from minecake_progression.help.settings import HelpSettings, commands_exist

FEATURE = Feature(
    __name__,
    settings=[HelpSettings],
    strict_checks=[commands_exist],
    commands=[
        Command(
            HELP,
            calls.FORMS,
            reads_holdings=False,
            names=["help", "aide"],
            french="aide",
            mistaken_for=["commandes", "commands", "?"],
        )
    ],
)
