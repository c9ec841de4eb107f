"""The tests read their commands from the operator's page, so that they run what it says."""

import re

from tests.deploy.harness.image import ROOT


def commands_under(heading):
    page = (ROOT / "docs/kubernetes.md").read_text()
    section = re.search(rf"^#+ {heading}\n(.*?)^#+ ", page, re.DOTALL | re.MULTILINE)[1]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
