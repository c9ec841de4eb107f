"""This script calls the real kubectl, except that `exec` runs its command beside a local pod."""

import json
import os
import sys
from pathlib import Path

arguments = sys.argv[1:]
if "exec" not in arguments:
    os.environ["PATH"] = os.environ["PATH"].partition(":")[2]
    os.execvp("kubectl", ["kubectl", "--namespace", os.environ["HELM_NAMESPACE"], *arguments])

split = arguments.index("--")
target, command = arguments[split - 1].replace("/", "-"), arguments[split + 1 :]
pod = json.loads(Path(os.environ["NODE_FOLDER"], f"{target}.pod").read_text())
if "-i" not in arguments[:split]:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.execvpe(command[0], [pod["mounts"].get(word, word) for word in command], pod["environment"])
