"""`make fuzz` gives each target to atheris, which is guided by coverage.

A failing input is written to .fuzz/, beside the corpus. Once it is mended, add it to FOUND in
test_parsers.py.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["minecake", "minecake_economy", "minecake_mining"]):
    from tests.fuzz.targets import TARGETS

parser = argparse.ArgumentParser(prog="make fuzz")
parser.add_argument("names", nargs="*", help=f"of {', '.join(TARGETS)}; all by default")
parser.add_argument("--seconds", type=int, default=30, help="for each target")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(TARGETS):
    parser.error(f"there is no target {min(unknown)}")

if len(arguments.names) != 1:  # atheris ends the process that it runs in
    again = [sys.executable, "-m", "tests.fuzz", f"--seconds={arguments.seconds}"]
    names = arguments.names or TARGETS
    failed = [name for name in names if subprocess.run([*again, name], check=False).returncode]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)

[name] = arguments.names
corpus = Path(".fuzz", name)
corpus.mkdir(parents=True, exist_ok=True)
for number, example in enumerate(TARGETS[name].examples):
    (corpus / f"example-{number}").write_bytes(example)
print(f"Fuzzing {name}…", flush=True)
limits = f"-max_total_time={arguments.seconds}", "-timeout=5", "-verbosity=0"
atheris.Setup([name, str(corpus), f"-artifact_prefix={corpus}-", *limits], TARGETS[name].run)
atheris.Fuzz()
