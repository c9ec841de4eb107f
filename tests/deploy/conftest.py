import asyncio

import pytest

from tests.deploy.harness import api_server
from tests.deploy.harness.image import build
from tests.deploy.harness.node import Node


def pytest_collection_modifyitems(items):
    for item in items:
        if "deploy" in item.path.parts[-2:]:
            item.add_marker(pytest.mark.timeout(900))


# uvloop gives a child process sockets for its output, which a pod's program cannot reopen.
asyncio.set_event_loop_policy(None)


@pytest.fixture(scope="session")
def image(tmp_path_factory):
    return build(tmp_path_factory.mktemp("image"))


@pytest.fixture(scope="session")
async def server(tmp_path_factory):
    async with api_server.running(tmp_path_factory.mktemp("kubernetes")) as running:
        yield running


@pytest.fixture
async def new_node(server, image, tmp_path_factory):
    """Yield a function that runs a new namespace. A bug in any service's log fails the test."""
    nodes = []

    def start(namespace):
        folder = tmp_path_factory.mktemp(namespace)
        nodes.append(Node(server, image, server.namespace(namespace), folder))
        return nodes[-1]

    yield start
    for node in nodes:
        await node.close()
    logs = [log.read_text() for node in nodes for log in node.folder.glob("*/log")]
    assert [line for log in logs for line in log.splitlines() if '"traceback"' in line] == []
