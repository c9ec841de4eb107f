"""Tests run the `minecake` command as its users do."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from minecake_tools.stack.programs import cache_folder

MINECAKE = str(Path(sys.executable).with_name("minecake"))


class Shell:
    def __init__(self, data, program=(MINECAKE,)):
        self.program = program
        self.data = data
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("MINECAKE_")}
        self.environment |= {"MINECAKE_DATA": str(data), "MINECAKE_CACHE": str(cache_folder())}
        self.stack = None

    def run(self, *arguments, status=0, stdin="", **variables):
        result = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.environment | variables,
            input=stdin,
            capture_output=True,
            text=True,
            check=False,
        )
        assert result.returncode == status, result.stdout + result.stderr
        assert "Traceback" not in result.stderr
        return result

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status).stdout)

    def up(self, *options):
        """Start the stack, and return what it wrote to its standard error as it started."""
        command = [*self.program, "up", "--port", "0", *map(str, options)]
        with tempfile.NamedTemporaryFile("a") as errors:
            self.stack = subprocess.Popen(
                command, env=self.environment, stdout=subprocess.PIPE, stderr=errors, text=True
            )
            line, said = self.stack.stdout.readline(), Path(errors.name).read_text()
        address = r"(http://127\.0\.0\.1:\d+)"
        ready = re.fullmatch(f"ready gateway={address} console={address}\n", line)
        assert ready, line + said
        self.gateway, self.console = ready.groups()
        return said

    def down(self, how=signal.SIGTERM):
        self.stack.send_signal(how)
        self.stack.communicate()
        return self.stack.returncode

    def processes(self):
        """Return every process that the stack started, and their descendants."""
        return psutil.Process(self.stack.pid).children(recursive=True)


def are_gone(processes):
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(is_gone, processes))
