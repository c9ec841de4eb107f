import json
import subprocess
import sys
from contextlib import ExitStack

CHOOSE_AND_WAIT = """
from minecake_tools.stack.ports import free_port
print([free_port() for _ in range(450)], flush=True)
input()
"""


def test_stacks_that_start_together_never_choose_the_same_port():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        command = [sys.executable, "-c", CHOOSE_AND_WAIT]
        stacks = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(2)]
        first, second = (json.loads(process.stdout.readline()) for process in stacks)
    assert len({*first, *second}) == 900
