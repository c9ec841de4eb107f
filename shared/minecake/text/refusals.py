"""A refusal is put into words at the last moment, when the player's language is known."""

from minecake.base.refusal import Refused
from minecake.config.model import Config
from minecake.config.texts import DEFAULT_LOCALE
from minecake.text.translator import Translator, plain
from minecake.v1.refusal_pb2 import Refusal


def refusal_message(refused: Refused, config: Config, locale: str = DEFAULT_LOCALE) -> Refusal:
    return Refusal(
        reason=refused.reason,
        text=Translator(config, locale).say("refusal.line", text=refused.phrase),
        message=plain(Translator(config, "en").show(refused.phrase)),
        faults=refused.faults,
    )
