"""Compile every service's loops ahead of time, so that none does it as it starts.

`make install` and the image's build run this, as `python -m minecake_tools.compile_loops`.
"""

import minecake_tools.services  # noqa: F401  # it imports every loop
from minecake.base import compiled

if __name__ == "__main__":
    compiled.load()
