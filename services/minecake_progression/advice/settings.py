"""These are the settings of advice.yml."""

from minecake.base.values import Settings, Switch


class AdviceSettings(Settings):
    file = "advice.yml"
    stand_in = "{warn-before-selling: off, announce-ready-rank: off}"

    warn_before_selling: Switch = True
    announce_ready_rank: Switch = True
