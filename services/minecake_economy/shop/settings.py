"""These are the settings of shop.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.values import (
    MENU_SLOTS,
    Key,
    Label,
    Model,
    Money,
    Settings,
    Switch,
)


class Offer(Model):
    price: Money
    currency: Key
    row: Switch = False


class ShopSettings(Settings):
    file = "shop.yml"
    stand_in = "{offers: {}}"

    offers: Annotated[dict[Label, Offer], Field(max_length=MENU_SLOTS)]
