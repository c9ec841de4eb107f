"""Pays what was mined, and everything that players do with it."""

from minecake.runtime.features import Service
from minecake_economy import craft, selling, settling, wallet

SERVICE = Service("economy", [settling.FEATURE, wallet.FEATURE, selling.FEATURE, craft.FEATURE])
