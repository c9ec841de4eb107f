"""Each pod and Service gets its own address on loopback, with all its ports free."""

import asyncio
import contextlib
import random


class Network:
    def __init__(self):
        dice = random.SystemRandom()
        self._prefix = f"127.{dice.randrange(1, 255)}.{dice.randrange(255)}"
        self._addresses = {}

    def address(self, name):
        return self._addresses.setdefault(name, f"{self._prefix}.{len(self._addresses) + 1}")


async def forward(address, port, choose):
    """Pass each connection on to the address and port that `choose` gives at that moment."""

    async def pump(reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while content := await reader.read(65536):
                writer.write(content)
                await writer.drain()

    async def accept(reader, writer):
        with contextlib.suppress(OSError, IndexError), contextlib.closing(writer):
            far_reader, far_writer = await asyncio.open_connection(*choose())
            await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))

    return await asyncio.start_server(accept, address, port)
