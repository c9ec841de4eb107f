"""Run the whole backend on this machine: three servers, and a process for each service."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from minecake.infra.environment import DEFAULT_FOLDER, Environment, read_environment
from minecake.runtime.core import Runtime
from minecake_tools.errors import ToolError
from minecake_tools.services import SERVICES
from minecake_tools.stack import direct, disk, servers
from minecake_tools.stack.children import Child, first_line
from minecake_tools.stack.home import Addresses, Home
from minecake_tools.stack.ports import HOST, free_port, is_free

DEFAULT_PORT = 8470
_PUBLIC_SERVICES = "gateway", "admin"

_SWING_PATH = "gateway", "mining"
_NICENESS = {"world": 5, "juice": 5, "admin": 5}
"""When cores are short, swings and commands go before terrain reads and screens."""


@dataclass(frozen=True)
class Shape:
    replicas: int = 1
    nats_nodes: int = 1
    gains_max_bytes: int | None = None
    sync_always: bool = False
    swing_replicas: int = 0
    """If this is set, the gateway and mining have this many replicas instead."""


def replica_names(name: str, count: int) -> list[str]:
    return [name, *(f"{name}-{number}" for number in range(2, count + 1))]


class LocalStack:
    def __init__(
        self, home: Home, port: int | None, shape: Shape, folder: Path = DEFAULT_FOLDER
    ) -> None:
        """The gateway gets `port` and the console the next; 0 is any, None the usual if free.

        `folder` is the configuration that a reload reads.
        """
        self.home = home
        self.shape = shape
        self.secrets = secrets = home.secrets()
        self.ports = dict(zip(_PUBLIC_SERVICES, _public_ports(port), strict=True))
        self.ports |= {
            name: free_port()
            for service in _PUBLIC_SERVICES
            for name in self.replicas_of(service)[1:]
        }
        nodes = replica_names("nats", shape.nats_nodes)
        cluster = {node: free_port() for node in nodes} if len(nodes) > 1 else {}
        self.servers = {
            **{
                n: servers.nats(
                    home.folder, secrets.nats_password, n, cluster, sync_always=shape.sync_always
                )
                for n in nodes
            },
            "redis": servers.redis(home.folder, secrets.redis_password),
            "postgres": servers.postgres(home.folder, secrets.postgres_password),
        }
        self.environment = Environment(
            nats_url=",".join(self.servers[node].url for node in nodes),
            redis_url=self.servers["redis"].url,
            postgres_url=self.servers["postgres"].url,
            gains_replicas=shape.nats_nodes,
            config=folder.absolute(),
        )
        if shape.gains_max_bytes:
            self.environment = self.environment.model_copy(
                update={"gains_max_bytes": shape.gains_max_bytes}
            )
        ops_ports = {
            name: free_port() for service in SERVICES for name in self.replicas_of(service)
        }
        self.services = {name: self._service(name, port) for name, port in ops_ports.items()}
        self.addresses = Addresses(
            gateway=f"http://{HOST}:{self.ports['gateway']}",
            console=f"http://{HOST}:{self.ports['admin']}",
            ops={name: f"http://{HOST}:{ops_port}" for name, ops_port in ops_ports.items()},
        )

    def replicas_of(self, service: str) -> list[str]:
        own = self.shape.swing_replicas if service in _SWING_PATH else 0
        return replica_names(service, own or self.shape.replicas)

    @property
    def children(self) -> Mapping[str, Child]:
        return {name: server.child for name, server in self.servers.items()} | self.services

    @asynccontextmanager
    async def running(self, configure: Callable[[Runtime], Awaitable[None]]) -> AsyncIterator[None]:
        """`configure` runs once the database is migrated, and before any service starts."""
        mining = read_environment(self.services["mining"].environment)
        disk.check_room(self.home.folder, mining.gains_max_bytes, mining.gains_replicas)
        try:
            await start_all(server.child for server in self.servers.values())
            async with direct.connected(self.environment) as runtime:
                await configure(runtime)
            await start_all(self.services.values())
            self.home.announce(self.addresses)
            yield
        finally:
            await self.stop()

    async def stop(self) -> None:
        """Stop the public services first, so that the others can finish the work in hand."""
        for names in (self.ports, self.services, self.servers):
            await asyncio.gather(*(self.children[name].stop() for name in names))

    async def supervise(self) -> None:
        """Start again whatever dies, and keep the logs short, for ever."""
        while True:
            await asyncio.sleep(1)
            for child in self.children.values():
                child.rotate_log()
                if not child.is_running:
                    print(f"{child.name} stopped: restarting it. See {child.log}", file=sys.stderr)
                    child.spawn()

    def _service(self, name: str, ops_port: int) -> Child:
        service = name.partition("-")[0]
        settings = self.environment.model_dump(exclude_unset=True) | {
            "host": HOST,
            "port": self.ports.get(name, 0),
            "ops_port": ops_port,
            "proxy_keys": self.secrets.proxy_key if service == "gateway" else "",
            "admin_keys": self.secrets.admin_key if service == "admin" else "",
        }
        environment = os.environ | {f"MINECAKE_{k.upper()}": str(v) for k, v in settings.items()}

        async def is_ready() -> bool:
            return b" 200 " in await first_line(ops_port, b"GET /readyz HTTP/1.0\r\n\r\n")

        command = [sys.executable, "-P", "-m", "minecake_tools", "serve", service]
        log = self.home.folder / "logs" / f"{name}.log"
        niceness = _NICENESS.get(service, 0)
        return Child(name, command, environment, log, is_ready, niceness=niceness)


async def start_all(children: Iterable[Child]) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            for child in children:
                group.create_task(child.start())
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


def _public_ports(port: int | None) -> tuple[int, int]:
    first = DEFAULT_PORT if port is None else port
    if first and is_free(first) and is_free(first + 1):
        return first, first + 1
    if port:
        raise ToolError(f"port {port} or {port + 1} is taken. Choose another, or --port 0 for any.")
    return free_port(), free_port()
