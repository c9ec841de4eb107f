"""Choose ports on loopback, so that stacks started side by side never want the same one."""

import random
import socket
from collections.abc import Iterator

from minecake_tools.errors import ToolError

HOST = "127.0.0.1"
# Below the range of outgoing connections, none of which can then take a port during a restart.
_BLOCKS = range(20_000, 32_000, 100)


def is_free(port: int) -> bool:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError:
            return False
    return True


def free_port() -> int:
    """Return a port that no other call gets, in any process, for as long as this one runs."""
    for port in _ours:
        if is_free(port):
            return port
    raise ToolError(f"No port is left between {_BLOCKS.start} and {_BLOCKS.stop} on {HOST}.")


def _claimed_ports() -> Iterator[int]:
    """A port looks free from its choice until its server listens, so we claim whole blocks.

    A block belongs to whoever holds the UDP side of its first port, which ends with the process.
    """
    for first in random.SystemRandom().sample(_BLOCKS, len(_BLOCKS)):
        with socket.socket(type=socket.SOCK_DGRAM) as claim:
            try:
                claim.bind((HOST, first))
            except OSError:
                continue
            claim.detach()
        yield from range(first, first + _BLOCKS.step)


_ours = _claimed_ports()
