import pytest

from tests.harness.shell import Shell


@pytest.fixture
def shell(tmp_path):
    """Provide a shell in which no stack is running yet."""
    shell = Shell(tmp_path / "données du jeu")
    yield shell
    if shell.stack and shell.stack.poll() is None:
        shell.down()


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    shell = Shell(tmp_path_factory.mktemp("stack"))
    try:
        shell.up()
        yield shell
    finally:
        shell.down()
