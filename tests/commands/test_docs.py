import json
import re
import subprocess
from pathlib import Path

from minecake.base.api import methods_of
from minecake.infra.environment import Environment, Variables, names_of
from minecake.v1.refusal_pb2 import Reason
from minecake_social.tebex.listener import TebexVariables
from minecake_social.votes.listener import VotifierVariables
from minecake_social.webhooks.variables import WebhookVariables
from tests.harness.shell import MINECAKE

DOCS = Path(__file__).parents[2] / "docs"
PACKAGES = "minecake.v1", "minecake.admin.v1"


def is_within(shown, real):
    if isinstance(shown, dict):
        return all(key in real and is_within(value, real[key]) for key, value in shown.items())
    if isinstance(shown, list):
        return len(shown) <= len(real) and all(map(is_within, shown, real))
    return shown == real


def test_the_curl_examples_run_and_answer_as_the_page_shows(running):
    page = (DOCS / "api.md").read_text()
    examples = re.findall(r"```sh\n(.*?)```(?:\n\n```json\n(.*?)```)?", page, re.DOTALL)
    script = "printf '\\0'\n".join(commands for commands, _ in examples)
    result = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script.replace(".venv/bin/minecake", f"'{MINECAKE}'")],
        env=running.environment | {"no_proxy": "127.0.0.1"},
        capture_output=True,
        text=True,
        check=True,
    )
    outputs = result.stdout.split("\0")
    checked = [(shown, real) for (_, shown), real in zip(examples, outputs, strict=True) if shown]
    assert len(checked) >= 6
    for shown, real in checked:
        assert is_within(json.loads(shown), json.loads(real.splitlines()[-1])), real[:2000]


def test_every_reason_and_variable_is_documented():
    api, running_it = (DOCS / "api.md").read_text(), (DOCS / "running.md").read_text()
    reasons = [name.removeprefix("REASON_") for name, number in Reason.items() if number]
    assert [name for name in reasons if f"`{name}`" not in api] == []
    models = {Environment, TebexVariables, VotifierVariables, WebhookVariables}
    assert models == set(Variables.__subclasses__())
    variables = [f"`{name}`" for model in models for name in names_of(model).values()]
    assert [name for name in variables if name not in running_it] == []


def test_no_proto_file_gives_java_a_class_that_a_message_could_also_be_named():
    files = {method.containing_service.file for p in PACKAGES for method in methods_of(p)}
    files |= {dependency for file in files for dependency in file.dependencies}
    assert [
        f.name for f in files if not f.GetOptions().java_outer_classname.endswith("Proto")
    ] == []
