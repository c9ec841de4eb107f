"""A real API server checks the chart, and no pod runs."""

import base64
import copy
import json

import pytest

from minecake.infra.environment import read_environment
from minecake_social.tebex import listener as tebex
from minecake_social.votes import listener as votes
from minecake_social.webhooks.variables import WebhookVariables
from minecake_tools.services import SERVICES
from tests.deploy.harness.api_server import CHART
from tests.deploy.harness.chart import container_of, rendered

FORMS = {
    "defaults": [],
    **{name: ["--values", CHART.parent / f"{name}.yaml"] for name in ("external", "production")},
    "monitored": ["--set", "monitoring.bundled.enabled=true,existingSecret=mine"],
    "linked": [
        f"--set=tebex.enabled=true,tebex.secrets={{{'t' * 32}}}",
        "--set=tebex.ingress.enabled=true,tebex.ingress.host=shop.example.org",
        f"--set=votifier.enabled=true,votifier.tokens.default={'v' * 26}",
        "--set=webhooks.enabled=true,webhooks.urls.staff=https://example.org/a?b=c",
        f"--set=webhooks.urls.site=https://example.org/d,webhooks.secrets.site=whsec_{'A' * 32}",
    ],
}
SECRETS = {"monitored": 0, "linked": 10}


@pytest.mark.parametrize("form", FORMS)
async def test_each_form_installs_and_upgrades_with_no_warning(server, form):
    namespace = ["--namespace", server.namespace(form)]
    release = ["game", CHART, *namespace, *FORMS[form]]
    server.run("helm", "lint", "--strict", CHART, *FORMS[form])
    assert server.run("helm", "install", *release, "--no-hooks").stderr == ""
    secrets = (await server.list(form, "secrets")).get("game-minecake-secrets", {}).get("data")
    assert server.run("helm", "upgrade", *release, "--no-hooks", "--set=image.tag=b").stderr == ""

    after = (await server.list(form, "secrets")).get("game-minecake-secrets", {}).get("data")
    assert (after, len(set((after or {}).values()))) == (secrets, SECRETS.get(form, 6))
    everything = server.run("helm", "template", *release).stdout
    check = "kubectl", "apply", "--server-side", "--force-conflicts", "--dry-run=server"
    server.run(*check, "--validate=strict", "--warnings-as-errors", "-f-", stdin=everything)


def test_the_api_server_would_warn_of_a_pod_that_is_not_restricted(server):
    namespace = server.namespace("unsafe")
    gateway = copy.deepcopy(rendered("-n", namespace)["Deployment"]["minecake-gateway"])
    del gateway["spec"]["template"]["spec"]["securityContext"]["seccompProfile"]
    check = "kubectl", "apply", "--dry-run=server", "--warnings-as-errors", "-f-"
    assert "PodSecurity" in server.run(*check, stdin=json.dumps(gateway), status=1).stderr


async def test_a_reinstall_finds_its_passwords_and_a_new_count_of_nats_nodes_is_refused(server):
    namespace = ["--namespace", server.namespace("again")]
    install = "helm", "upgrade", "--install", "minecake", CHART, *namespace, "--no-hooks"
    server.run(*install)
    first = (await server.list("again", "secrets"))["minecake-secrets"]["data"]
    assert "would drop the gains" in server.run(*install, "--set=nats.nodes=3", status=1).stderr
    server.run("helm", "uninstall", "minecake", *namespace, "--no-hooks")
    server.run(*install)
    assert (await server.list("again", "secrets"))["minecake-secrets"]["data"] == first


async def test_maintenance_starts_and_ends_after_an_autoscaler_has_acted(server):
    namespace = ["--namespace", server.namespace("scaled")]
    release = "minecake", CHART, *namespace, "--no-hooks", *FORMS["production"]
    server.run("helm", "install", *release)
    server.run("kubectl", *namespace, "scale", "deploy/minecake-mining", "--replicas=3")
    server.run("helm", "upgrade", *release, "--set=maintenance=true")
    assert "minecake-mining" not in await server.list("scaled", "deployments")
    server.run("helm", "upgrade", *release, "--set=maintenance=false")
    assert (await server.list("scaled", "deployments"))["minecake-mining"]["spec"]["replicas"]


async def test_a_running_postgres_keeps_its_major_version(server):
    release = "minecake", CHART, "--namespace", server.namespace("major"), "--no-hooks"
    server.run("helm", "install", *release)
    postgres = (await server.list("major", "statefulsets"))["minecake-postgres"]
    await server.set_status("statefulsets", postgres, {"replicas": 1, "readyReplicas": 1})
    upgrade = "helm", "upgrade", *release, "--set"
    said = server.run(*upgrade, "postgres.image=postgres:18-alpine", status=1).stderr
    assert "Postgres 18 cannot open the volume of Postgres 17" in said
    server.run(*upgrade, "postgres.image=mirror.example.com:5000/postgres:17.99-alpine")


def test_the_console_can_write_an_upload_and_knows_its_proxies():
    admin = rendered("--set=console.trustedProxies={10.0.0.0/8,::1}")["Deployment"][
        "minecake-admin"
    ]
    container, volumes = container_of(admin), admin["spec"]["template"]["spec"]["volumes"]
    [name] = [mount["name"] for mount in container["volumeMounts"] if mount["mountPath"] == "/tmp"]
    assert name in {volume["name"] for volume in volumes if "emptyDir" in volume}
    variables = {variable["name"]: variable.get("value", "x" * 16) for variable in container["env"]}
    assert list(map(str, read_environment(variables).trusted_proxies)) == ["10.0.0.0/8", "::1/128"]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ("postgres.bundled=false", "there is no postgres"),
        ("redis.external.url=redis://elsewhere", "redis.bundled is still true"),
        ("postgres.bundled=false,postgres.external.url=mysql://x", "/postgres/external/url"),
        ("services.mining.replicas=0", "/services/mining/replicas"),
        ("serviceDefaults.replicas=0", "/serviceDefaults/replicas"),
        ("services.mining.replica=2", "'replica' not allowed"),
        ("services.minning.replicas=2", "'minning' not allowed"),
        ("montioring.bundled.enabled=true", "'montioring' not allowed"),
        ("keys.proxy={short}", "/keys/proxy/0"),
        ("gateway.ingress.enabled=true", "gateway.ingress.host is needed"),
        ("nats.syncAlways=true,nats.image=nats:2.9.25-alpine", "needs NATS 2.10"),
        ("nats.syncAlways=true,nats.bundled=false,nats.external.url=nats://x", "sync_interval"),
        ("backups.keep=0", "/backups/keep"),
        ("backups.schedule=daily", "/backups/schedule"),
        ("backups.enabled=true,backups.check=null", "--reset-then-reuse-values"),
        ("tebex.enabled=true", "tebex.enabled needs tebex.secrets"),
        ("votifier.tokens.default=short", "/votifier/tokens/default"),
        ("webhooks.urls.staff=discord.com/api/webhooks", "/webhooks/urls/staff"),
        ("existingSecret=a,webhooks.urls.a=https://example.org/a", "put it there, as webhook-urls"),
        ("gains.replicas=3", "above nats.nodes"),
        ("gains.maxMiB=9000", "nats.storage.size"),
        ("serviceDefaults.replicas=5", "raise postgres.maxConnections"),
        (
            "serviceDefaults.autoscaling.enabled=true,serviceDefaults.autoscaling.minReplicas=9",
            "above max",
        ),
    ],
)
def test_wrong_values_fail_at_install_with_their_cause(server, values, cause):
    install = "helm", "install", "wrong", CHART, "--namespace=default", "--set", values
    assert cause in server.run(*install, status=1).stderr


def test_every_service_has_its_objects_and_the_console_is_not_exposed():
    objects = rendered(*FORMS["production"])
    names = {f"minecake-{service}" for service in SERVICES}
    assert objects["Deployment"].keys() == names | {"minecake-backups"}
    assert objects["PodDisruptionBudget"].keys() & objects["NetworkPolicy"].keys() >= names
    replicas = {name: objects["Deployment"][name]["spec"].get("replicas") for name in names}
    assert replicas == dict.fromkeys(names, 2) | {"minecake-mining": None}
    assert list(objects["HorizontalPodAutoscaler"]) == ["minecake-mining"]

    assert list(objects["Ingress"]) == ["minecake-gateway"]
    assert objects["Service"]["minecake-admin"]["spec"]["type"] == "ClusterIP"
    _, console = objects["NetworkPolicy"]["minecake-admin"]["spec"]["ingress"]
    [peer] = console["from"]
    job = objects["Job"]["minecake-config-apply"]["spec"]["template"]
    assert peer["podSelector"]["matchLabels"] == job["metadata"]["labels"]

    wanted = objects["ServiceMonitor"]["minecake-metrics"]["spec"]["selector"][
        "matchLabels"
    ].items()
    scraped = {
        n for n, s in objects["Service"].items() if wanted <= s["metadata"]["labels"].items()
    }
    assert scraped == {f"{name}-ops" for name in names}


def test_the_listeners_are_closed_by_default_and_open_apart_from_the_console():
    closed = rendered()
    assert rendered("--set=tebex=null,votifier=null,webhooks=null").keys() == closed.keys()
    assert not {"minecake-tebex", "minecake-votifier"} & closed["Service"].keys()
    assert len(closed["NetworkPolicy"]["minecake-social"]["spec"]["ingress"]) == 1

    objects = rendered(*FORMS["linked"])
    social = container_of(objects["Deployment"]["minecake-social"])
    secrets = objects["Secret"]["minecake-secrets"]["data"]
    environment = read_environment(
        {
            one["name"]: one.get("value")
            or base64.b64decode(secrets[one["valueFrom"]["secretKeyRef"]["key"]]).decode()
            for one in social["env"]
        }
    )
    ports = {port["name"]: port["containerPort"] for port in social["ports"]}
    listening = {"tebex": tebex.port_of(environment), "votifier": votes.port_of(environment)}
    assert ports == {"ops": 9090} | listening
    for name in listening:
        assert objects["Service"][f"minecake-{name}"]["spec"]["ports"][0]["targetPort"] == name
    urls = environment.of_feature(WebhookVariables).webhook_urls
    assert str(urls["staff"]) == "https://example.org/a?b=c"
    policy = objects["NetworkPolicy"]["minecake-social"]["spec"]
    assert {rule["ports"][0]["port"] for rule in policy["ingress"]} == set(ports.values())
    assert policy["egress"][-1] == {"ports": [{"port": 443}]}
    assert list(objects["Ingress"]) == ["minecake-tebex"]
    assert objects["NetworkPolicy"]["minecake-admin"] == closed["NetworkPolicy"]["minecake-admin"]
