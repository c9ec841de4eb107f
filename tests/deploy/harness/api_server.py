"""A real kube-apiserver listens on loopback. It checks and stores objects, and runs none."""

import json
import os
import secrets
import signal
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import trustme

from minecake_tools.stack.children import Child
from minecake_tools.stack.ports import free_port
from tests.harness.waiting import eventually

CHART = Path(__file__).parents[3] / "deploy/helm/minecake"
_GROUPS = {"deployments": "apis/apps/v1", "statefulsets": "apis/apps/v1", "jobs": "apis/batch/v1"}


class ApiServer:
    def __init__(self, url, http, kubeconfig):
        self._url = url
        self._http = http
        own = {"KUBECONFIG": str(kubeconfig), "KUBECACHEDIR": str(kubeconfig.parent / "cache")}
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("HELM_")} | own

    def run(self, *command, stdin=None, status=0):
        """Run helm or kubectl.

        This blocks the loop, so use it when nothing has to happen meanwhile.
        """
        result = subprocess.run(
            list(map(str, command)),
            env=self.environment,
            input=stdin,
            capture_output=True,
            text=True,
            check=False,
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result

    def namespace(self, name):
        """Create a namespace that enforces the "restricted" level of pod security.

        It refuses any pod below that level, and warns of workloads that would make one.
        """
        labels = {f"pod-security.kubernetes.io/{m}": "restricted" for m in ("enforce", "warn")}
        self.apply({"kind": "Namespace", "metadata": {"name": name, "labels": labels}})
        return name

    def apply(self, resource):
        self.run("kubectl", "apply", "-f-", stdin=json.dumps({"apiVersion": "v1"} | resource))

    async def list(self, namespace, kind):
        async with self._http.get(self._address(namespace, kind)) as response:
            return {item["metadata"]["name"]: item for item in (await response.json())["items"]}

    async def set_status(self, kind, resource, status):
        metadata = resource["metadata"]
        async with self._http.patch(
            f"{self._address(metadata['namespace'], kind)}/{metadata['name']}/status",
            data=json.dumps({"status": status}),
            headers={"Content-Type": "application/merge-patch+json"},
        ) as response:
            assert response.ok, await response.text()

    def _address(self, namespace, kind):
        return f"{self._url}/{_GROUPS.get(kind, 'api/v1')}/namespaces/{namespace}/{kind}"


@asynccontextmanager
async def running(folder):
    token, authority = secrets.token_hex(), trustme.CA()
    client, peer, port = free_port(), free_port(), free_port()
    url, etcd_url = f"https://127.0.0.1:{port}", f"http://127.0.0.1:{client}"
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "tls.crt")
    certificate.private_key_pem.write_to_path(folder / "tls.key")
    authority.cert_pem.write_to_path(folder / "ca.crt")
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    _write_kubeconfig(folder, url, token)
    etcd = [
        "etcd",
        f"--data-dir={folder / 'etcd'}",
        f"--listen-client-urls={etcd_url}",
        f"--advertise-client-urls={etcd_url}",
        f"--listen-peer-urls=http://127.0.0.1:{peer}",
    ]
    api = [
        "kube-apiserver",
        f"--etcd-servers={etcd_url}",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        f"--secure-port={port}",
        f"--tls-cert-file={folder / 'tls.crt'}",
        f"--tls-private-key-file={folder / 'tls.key'}",
        f"--token-auth-file={folder / 'tokens.csv'}",
        f"--service-account-key-file={folder / 'tls.crt'}",
        f"--service-account-signing-key-file={folder / 'tls.key'}",
        f"--service-account-issuer={url}",
        "--service-cluster-ip-range=10.96.0.0/16",
        "--endpoint-reconciler-type=none",
    ]
    async with aiohttp.ClientSession(
        headers={"Authorization": f"Bearer {token}"}, connector=aiohttp.TCPConnector(ssl=False)
    ) as http:

        def child(command, health):
            async def is_ready():
                async with http.get(health) as response:
                    return response.ok

            return Child(command[0], command, os.environ, folder / f"{command[0]}.log", is_ready)

        children = child(etcd, f"{etcd_url}/health"), child(api, f"{url}/readyz")
        try:
            for one in children:
                await one.start()
            server = ApiServer(url, http, folder / "kubeconfig")
            await _define_prometheus_operator_kinds(server)
            yield server
        finally:
            for one in reversed(children):
                await one.stop(signal.SIGKILL)


def _write_kubeconfig(folder, url, token):
    name, cluster = "kind-minecake", {"server": url, "certificate-authority": "ca.crt"}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": name,
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": {"token": token}}],
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
    }
    (folder / "kubeconfig").touch(0o600)
    (folder / "kubeconfig").write_text(json.dumps(config))


async def _define_prometheus_operator_kinds(server):
    """Define the Prometheus operator's kinds by name alone, so their schemas are not checked."""
    anything = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    version = {"name": "v1", "served": True, "storage": True}
    group, kinds = "monitoring.coreos.com", ("ServiceMonitor", "PrometheusRule")
    for kind in kinds:
        plural = f"{kind.lower()}s"
        definition = {
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {"name": f"{plural}.{group}"},
            "spec": {
                "group": group,
                "scope": "Namespaced",
                "names": {"kind": kind, "plural": plural},
                "versions": [version | {"schema": {"openAPIV3Schema": anything}}],
            },
        }
        server.apply(definition)
    # Not `kubectl wait`, which fails on a definition that has no condition yet.
    listing = ("kubectl", "api-resources", f"--api-group={group}", "--output=name")
    await eventually(lambda: len(server.run(*listing).stdout.split()) == len(kinds))
