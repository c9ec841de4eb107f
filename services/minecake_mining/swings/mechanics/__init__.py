"""Each mechanic that changes what a swing breaks or gives has a module here.

A mechanic reads its chance from `stats.py` and its draw from `rolls.py`. `aiming.py` calls those
that change what breaks, and `loot.py` those that change what it gives.
"""
