"""Run pgbench's built-in transaction, which stands for one wallet transaction for each action."""

import asyncio
import re
from urllib.parse import urlsplit

import asyncpg

from minecake_tools.errors import ToolError
from minecake_tools.stack import programs

SECONDS = 15
_DATABASE = "baseline"


async def pgbench_tps(postgres_url: str, seconds: float) -> float:
    connection = await asyncpg.connect(postgres_url)
    try:
        await connection.execute(f"CREATE DATABASE {_DATABASE}")
        await _pgbench(postgres_url, "--initialize", "--scale=8", "--quiet")
        duration = f"--time={max(1, round(min(seconds, SECONDS)))}"
        output = await _pgbench(
            postgres_url, "--client=8", "--jobs=2", "--protocol=prepared", duration
        )
        await connection.execute(f"DROP DATABASE {_DATABASE}")  # this also checkpoints
    finally:
        await connection.close()
    return float(re.findall(r"tps = ([0-9.]+)", output)[-1])


async def _pgbench(postgres_url: str, *options: str) -> str:
    postgres = programs.obtain(programs.POSTGRES)
    url = urlsplit(postgres_url)
    login = {"HOST": url.hostname, "PORT": url.port, "USER": url.username, "PASSWORD": url.password}
    try:
        process = await asyncio.create_subprocess_exec(
            postgres.sibling("pgbench"),
            *options,
            _DATABASE,
            env=postgres.environment | {f"PG{key}": str(value) for key, value in login.items()},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
    except FileNotFoundError:
        raise ToolError(
            "this Postgres came without pgbench: install it, or use --no-baseline"
        ) from None
    output = (await process.communicate())[0].decode(errors="replace")
    if process.returncode:
        raise ToolError(f"pgbench failed:\n{output}")
    return output
