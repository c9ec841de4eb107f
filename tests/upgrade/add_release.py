"""`make add-release COMMIT=…` adds a released commit to the upgrade tests.

That commit's own services play a game, which is frozen in the middle. They then go on, and what
they answer about it is what every later release must answer.
"""

import asyncio
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from minecake.base.clock import Clock
from minecake.config import files, outline
from minecake.v1.wallet_pb2 import PayRequest
from minecake_tools.client.api import Api
from minecake_tools.load.scratch import query
from tests.harness.proxy import Proxy
from tests.harness.waiting import eventually
from tests.upgrade.harness import answers, dumps, scenario
from tests.upgrade.harness.releases import ROOT, Release

_DESCRIBE_ITSELF = """
import json, minecake
from minecake_tools.services import SCHEMA
try:
    from minecake.formats import RELEASE
except ImportError:
    RELEASE = 1
print(json.dumps([RELEASE, getattr(SCHEMA, "outline", None)]))
"""
_MAY_BE_EMPTY = {
    *("outbox", "parked_gains", "login_attempts", "operator_sessions"),
    *("waiting_config", "removed_ranks"),
}


def shipped_trees(release):
    contents = files.read_folder(release.source / "config")
    return json.loads(json.dumps({n: files.parse(n, c).tree for n, c in contents.items()}))


def write_outline(release):
    """Return the release's format."""
    number, known = json.loads(subprocess.check_output([release.python, "-Pc", _DESCRIBE_ITSELF]))
    if known is None:  # The first release cannot outline itself, and its outline is committed.
        return number
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in known.items())
    outline.RELEASES.mkdir(exist_ok=True)
    (outline.RELEASES / f"{number}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    return number


async def freeze(stack):
    url, services = stack.environment.postgres_url, stack.services
    async with (
        Api(stack.addresses.gateway, stack.secrets.proxy_key, 60) as api,
        Api(stack.addresses.console, stack.secrets.admin_key, 60) as admin,
    ):
        proxy = Proxy(api, "survival-1", Clock())
        await proxy.connect()
        people = await scenario.play(proxy, admin)
        ada, ben = people["Ada"], people["Ben"]
        payment = PayRequest(request_id="paid-once", session=ada.session, payee="Cy", amount="0.1")
        await api.call(payment)
        await services["admin"].stop()
        await services["admin"].start()  # which sums the ledger
        await eventually(lambda: query(url, "SELECT FROM hourly_earnings"))
        await asyncio.sleep(6)  # for world to save the sections

        await services["juice"].stop()  # so that a fanfare waits
        await ben.run("/shop vial:gems1")
        await services["economy"].stop()  # and so do gains
        batch = proxy.batch(
            [miner.at(x, z=z) for miner, x in ((ada, 8), (ben, 44)) for z in range(20)]
        )
        results = await proxy.swing(batch)
        assert not results.refused
        await services["world"].stop()  # and the journal has edits that no section has
        await ada.dig(5, z=30)
        frozen = await dumps.take(stack.environment) | {"at_ms": Clock().now_ms()}
        columns = await dumps.columns(url)
        unused = {table for table, rows in (await dumps.rows(url, columns)).items() if not rows}
        assert unused <= _MAY_BE_EMPTY, f"the scenario leaves these empty: {unused - _MAY_BE_EMPTY}"

        await asyncio.gather(*(services[name].start() for name in ("economy", "world", "juice")))
        await asyncio.sleep(8)  # for the jars to take the last gains
        public, operators = scenario.questions(people)
        frozen["public"] = [
            answers.recorded(one, await api.call(one)) for one in (payment, *public)
        ]
        frozen["admin"] = [answers.recorded(one, await admin.call(one)) for one in operators]
        await proxy.close()
    resend = {"stream_id": proxy.stream_id, "batch": batch.SerializeToString()}
    return frozen | {"resend": resend | {"results": results.SerializeToString()}}, columns


async def add(commit):
    named = ["git", "rev-parse", "--verify", f"{commit}^{{commit}}"]
    release = Release(
        (await asyncio.to_thread(subprocess.check_output, named, cwd=ROOT)).decode().strip()
    )
    if (release.frozen / "release.json").exists():
        sys.exit(f"{release} is already frozen, in {release.frozen.relative_to(ROOT)}.")
    number = write_outline(release)
    with tempfile.TemporaryDirectory() as folder:
        async with release.running(Path(folder), scenario.edit(shipped_trees(release))) as stack:
            frozen, columns = await freeze(stack)

    release.frozen.mkdir(parents=True, exist_ok=True)
    dumps.save(release.frozen / "data.json.gz", frozen)
    shutil.make_archive(release.frozen / "config", "zip", release.source, "config")
    migrations = sorted(release.source.glob("shared/**/migrations/*.sql"))
    facts = {
        "commit": release.commit,
        "format": number,
        "migrations": {m.name: hashlib.sha256(m.read_bytes()).hexdigest() for m in migrations},
        "columns": {table: " ".join(names) for table, names in columns.items()},
    }
    (release.frozen / "release.json").write_text(json.dumps(facts, indent=2) + "\n")
    print(f"Froze {release}, of format {number}, in {release.frozen.relative_to(ROOT)}.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name the released commit: make add-release COMMIT=…")
    asyncio.run(add(sys.argv[1]))
