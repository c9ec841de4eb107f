"""Each mechanic that changes what a swing breaks or gives has a module here.

A mechanic reads its chance from `stats.py` and its draw from `rolls.py`. `attempt.py` calls those
that depend on where a swing lands, and `loot.py` those that depend on what it broke.
"""
