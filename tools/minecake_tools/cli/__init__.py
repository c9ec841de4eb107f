"""The command exits 0 on success, 1 on a refusal or a failed check, and 2 on wrong use."""

import gc
import io
import os
import sys

from minecake_tools.cli.app import app_for

# numpy's arrays here are small: its thread pool would only take memory. Set before it is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    gc.disable()  # imports make no garbage, and looking for it is a tenth of a command's time
    app = app_for("".join(sys.argv[1:2]))
    gc.freeze()
    gc.enable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # the game's names fit no narrower encoding
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app(prog_name="minecake")
