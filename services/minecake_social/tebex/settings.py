"""These are the settings of tebex.yml."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from minecake.base.explanations import Explainer, Invalid
from minecake.base.values import Key, Settings

explain = Explainer(__file__)


def _digits(typed: str) -> str:
    if not re.fullmatch("[1-9][0-9]{0,17}", digits := "".join(typed.removeprefix("#").split())):
        raise Invalid(explain("not-a-tebex-id", typed=typed[:40]))
    return digits


class TebexSettings(Settings):
    file = "tebex.yml"
    stand_in = "{packages: {}}"

    packages: Annotated[dict[Annotated[str, AfterValidator(_digits)], Key], Field(max_length=1000)]
    find_players_by: Literal["uuid", "name"] = "uuid"
