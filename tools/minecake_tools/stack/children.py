"""A child process can be stopped and started again, and ends when this one does."""

import asyncio
import contextlib
import ctypes
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from minecake_tools.errors import ToolError
from minecake_tools.stack.ports import HOST

_START_SECONDS = 90
_STOP_SECONDS = 20
_MAX_LOG_BYTES = 16 * 1024 * 1024
_PR_SET_PDEATHSIG = 1


@dataclass
class Child:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str]
    log: Path
    is_ready: Callable[[], Awaitable[bool]]
    stop_signal: signal.Signals = signal.SIGTERM
    options: Mapping[str, Any] = field(default_factory=dict)
    """These are passed to Popen."""
    niceness: int = 0
    """It is added to this process's own."""
    process: subprocess.Popen[bytes] | None = None

    @property
    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def spawn(self) -> None:
        """Call from the main thread: Linux ties a child's end to the thread that started it."""
        self.log.parent.mkdir(parents=True, exist_ok=True)
        self.rotate_log()
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                cwd="/",
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # Ctrl-C reaches only us, and we stop things in order. Not a session: Linux would
                # schedule it apart, whatever its niceness.
                process_group=0,
                preexec_fn=_end_with_parent(self.stop_signal),
                **self.options,
            )
        if self.niceness:
            os.setpriority(os.PRIO_PROCESS, self.process.pid, os.nice(0) + self.niceness)

    def rotate_log(self) -> None:
        """Move a long log's lines to its `.old` file. The process goes on appending to the log."""
        with contextlib.suppress(FileNotFoundError):
            if self.log.stat().st_size > _MAX_LOG_BYTES:
                with contextlib.suppress(OSError):  # on a full disk, those lines are dropped
                    shutil.copyfile(self.log, self.log.with_suffix(".old"))
                os.truncate(self.log, 0)

    async def start(self) -> None:
        earlier_bytes = self.log.stat().st_size if self.log.exists() else 0
        self.spawn()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                while self.is_running:
                    with contextlib.suppress(OSError):
                        if await self.is_ready():
                            return
                    await asyncio.sleep(0.05)
        written = self.log.read_bytes()
        lines = (written[earlier_bytes:] or written).decode(errors="replace").splitlines()
        tail = "\n".join(lines[-8:])
        raise ToolError(f"{self.name} did not start. The end of {self.log}:\n{tail}")

    def send(self, number: signal.Signals) -> None:
        if self.process:
            self.process.send_signal(number)

    async def stop(self, how: signal.Signals | None = None) -> None:
        self.send(how or self.stop_signal)
        self.send(signal.SIGCONT)
        deadline = asyncio.get_running_loop().time() + _STOP_SECONDS
        while self.is_running:
            if asyncio.get_running_loop().time() > deadline:
                self.send(signal.SIGKILL)
            await asyncio.sleep(0.02)


async def first_line(port: int, greeting: bytes = b"") -> bytes:
    reader, writer = await asyncio.open_connection(HOST, port)
    try:
        writer.write(greeting)
        return await asyncio.wait_for(reader.readline(), 2)
    finally:
        writer.close()


def _end_with_parent(number: signal.Signals) -> Callable[[], object] | None:
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(_PR_SET_PDEATHSIG, int(number))
