"""`make dev` runs with stand-ins for only the engine and kind. Its Prometheus then sees load."""

import asyncio
import itertools
import json
import math
import re
import subprocess
import time

import aiohttp
from ruamel.yaml import YAML

from minecake.v1.command_pb2 import RunCommandRequest
from minecake_tools.load.scratch import query
from tests.deploy.harness.api_server import CHART
from tests.deploy.harness.image import ROOT
from tests.deploy.harness.load import cheap_ranks, mining
from tests.harness.waiting import successes

AS_IF_BACK_AFTER_A_DAY = (
    "UPDATE playtimes SET (first_day, days_back) = (first_day - 2, 7) WHERE days_back = 1"
)
GRAFANAS_VARIABLES = {"$__rate_interval": "20s", "$__range": "1h", "$namespace": "minecake"}


def test_with_no_engine_it_says_so_and_points_to_make_run(tmp_path):
    for name in ("docker", "podman"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    only = {"PATH": f"{tmp_path}:/usr/bin:/bin"}
    result = subprocess.run(["make", "dev"], cwd=ROOT, env=only, capture_output=True, check=False)
    assert result.returncode
    assert re.search(b"No container engine.*`make run`", result.stderr, re.DOTALL)


def make_dev(folder, *arguments, **programs):
    """Run `make dev` with these scripts as its programs. Return its result and their calls."""
    for name in ("docker", "kind", "kubectl", "helm"):
        script = f'#!/bin/sh\necho {name} "$@" >>{folder}/calls\n{programs.get(name, "")}\n'
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)
    only = {"PATH": f"{folder}:/usr/bin:/bin"}
    command = ["make", "dev", *arguments]
    result = subprocess.run(command, cwd=ROOT, env=only, capture_output=True, check=False)
    return result, (folder / "calls").read_text()


def test_too_little_memory_is_refused_before_anything_is_made(tmp_path):
    result, calls = make_dev(tmp_path, docker=f"echo {2 * 1024**3}")
    assert result.returncode
    assert b"docker has 2048 MiB of memory" in result.stderr
    assert "kind" not in calls


def test_helm_gets_its_flags_once_a_restarted_cluster_answers(tmp_path):
    result, calls = make_dev(
        tmp_path,
        "ARGS=--set logLevel=DEBUG",
        docker=f"echo {4 * 1000**3}",
        kind="echo minecake",
        kubectl=f'[ "$(grep -c readyz {tmp_path}/calls)" -gt 1 ]',
    )
    assert result.returncode == 0
    assert re.search("readyz.*readyz.*helm upgrade.* --set logLevel=DEBUG", calls, re.DOTALL)


def test_the_workflow_and_the_scripts_pass_their_linters():
    subprocess.run(["actionlint", *ROOT.glob(".github/workflows/*")], check=True)
    in_shell = [
        script for script in ROOT.glob("scripts/*") if script.is_file() and not script.suffix
    ]
    subprocess.run(["shellcheck", ROOT / ".ci/run", *in_shell], check=True)


async def test_make_dev_deploys_then_redeploys_and_every_dashboard_query_has_data(new_node):
    node = new_node("minecake")
    calls, image_id, clusters = (node.folder / name for name in ("calls", "id", "clusters"))
    node.add_program("docker", f'echo "docker $1" >>{calls}; [ "$1" != image ] || cat {image_id}')
    node.add_program(
        "kind",
        f'echo "kind $1" >>{calls}\n'
        f"case $1 in get) cat {clusters};; create) echo minecake >{clusters};; esac",
    )
    image_id.write_text(f"sha256:{'1' * 64}\n")
    said = await node.sh("make dev")
    assert f"MINECAKE_KEY={node.secret('proxy-keys')}\n" in said
    kind = YAML(typ="safe").load(ROOT / "deploy/kind.yaml")["nodes"][0]["extraPortMappings"]
    on_the_host = {mapping["containerPort"]: mapping["hostPort"] for mapping in kind}
    services = await node.server.list("minecake", "services")
    labels = {"gateway": "KE_URL=", "admin": "N_URL=", "grafana": "ana +", "prometheus": "eus +"}
    for name, label in labels.items():
        port = on_the_host[services[f"minecake-{name}"]["spec"]["ports"][0]["nodePort"]]
        assert re.search(f"{label}http://127.0.0.1:{port}", said)

    image_id.write_text(f"{'2' * 64}\n")
    await node.sh("make dev")
    [mining_pod] = node.pods["minecake-mining"]
    assert mining_pod.template["spec"]["containers"][0]["image"] == f"localhost/minecake:{'2' * 12}"
    made = calls.read_text().splitlines()
    assert [made.count(call) for call in ("kind create", "docker build", "kind load")] == [1, 2, 2]

    await node.sh(
        f"helm upgrade minecake {CHART} --reuse-values --wait {cheap_ranks(node.folder)}"
        " --set config.settings.worlds.regrowth-seconds=1,backups.enabled=true"
    )
    in_backups = "kubectl exec deploy/minecake-backups -- minecake"
    await node.sh(f"{in_backups} backup /backups && {in_backups} restore /backups --check")
    await check_prometheus(node)
    await node.sh("make dev-down")
    assert calls.read_text().splitlines()[-1] == "kind delete"


async def check_prometheus(node):
    configs = await node.server.list("minecake", "configmaps")
    dashboards = list(map(json.loads, configs["minecake-dashboards"]["data"].values()))
    panels = [panel for dashboard in dashboards for panel in dashboard["panels"]]
    queries = [target for panel in panels for target in panel.get("targets", ())]
    assert len(queries) > 30
    # An alert's own query is empty while all is well, so take each series that it reads.
    [group] = YAML(typ="safe").load(configs["minecake-prometheus"]["data"]["alerts.yml"])["groups"]
    alerts = "\n".join(rule["expr"] for rule in group["rules"])
    queries += [{"expr": series} for series in re.findall(r'\w+\{job="minecake".*?\}', alerts)]
    [prometheus] = node.pods["minecake-prometheus"]

    async def ask(asked):
        for variable, value in GRAFANAS_VARIABLES.items():
            asked = asked.replace(variable, value)
        url = f"http://{prometheus.address}:9090/api/v1/query"
        async with aiohttp.request("POST", url, data={"query": asked}) as response:
            assert response.ok, await response.text()
            return (await response.json())["data"]["result"]

    async def has_data(target):
        """Tell whether a panel's query gives a number, with every label that its legend shows."""
        shown = set(re.findall(r"{{(\w+)}}", target.get("legendFormat", "")))
        return any(
            math.isfinite(float(series["value"][1])) and shown <= series["metric"].keys()
            for series in await ask(target["expr"])
        )

    async with mining(node) as (bots, _):
        deadline, sessions = time.monotonic() + 180, itertools.cycle(bots.sessions)
        while queries and time.monotonic() < deadline:
            await query(node.postgres_url, AS_IF_BACK_AFTER_A_DAY)
            rank_up = RunCommandRequest(session=next(sessions), line="/rankup")
            await asyncio.gather(successes(bots.stream.api.call(rank_up)), asyncio.sleep(1))
            queries = [target for target in queries if not await has_data(target)]
        assert [target["expr"] for target in queries] == []

        [drops] = [panel for panel in panels if panel["title"].startswith("Drops against")]
        ratios = await ask(drops["targets"][0]["expr"])
        commons = [float(one["value"][1]) for one in ratios if one["metric"]["block"] == "common"]
        assert commons
        assert all(0.3 < ratio < 3 for ratio in commons)
    assert await ask('ALERTS{alertstate="firing"}') == []
