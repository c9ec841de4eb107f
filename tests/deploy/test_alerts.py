"""Under promtool, each alert is quiet on a healthy game and fires on its own fault."""

import json
import re
import subprocess

import pytest
from ruamel.yaml import YAML

from tests.deploy.harness.api_server import CHART
from tests.deploy.harness.image import ROOT

# Thirty minutes, a sample each minute.
HEALTHY = {
    'up{component="mining", pod="a"}': "1x30",
    'up{component="mining", pod="b"}': "1x5 0x25",
    'minecake_failures_total{component="mining", kind="outage"}': "0x10 20x20",
    "minecake_gains_buffer_ratio{}": "0.01x30",
    "minecake_parked_gains{}": "0x30",
    "minecake_payment_lag_seconds{}": "4x10 90 4x19",
    'minecake_regrowth_lag_seconds{space="miel"}': "0x10 600 0x19",
    'minecake_batch_seconds_bucket{le="0.1"}': "0+1000x30",
    'minecake_batch_seconds_bucket{le="1"}': "0+1000x30",
    'minecake_batch_seconds_bucket{le="+Inf"}': "0+1000x30",
    'minecake_waiting_messages{queue="inbox"}': "12x30",
    'minecake_config_version{pod="a"}': "1x9 2x20",
    'minecake_config_version{pod="b"}': "1x10 2x19",
    'minecake_bugs_total{component="mining"}': "0x30",
}
FAULTS = [
    ("MineCakeServiceDown", 'up{component="mining", pod="a"}', "1x20 0x10"),
    ("MineCakeServiceDown", 'up{component="world"}', "1x20 stale"),
    (
        "MineCakeServerOutOfReach",
        'minecake_failures_total{component="mining", kind="outage"}',
        "0x20 60+60x10",
    ),
    ("MineCakeGainsBufferFilling", "minecake_gains_buffer_ratio{}", "0+0.01x30"),
    ("MineCakeParkedGains", "minecake_parked_gains{}", "0x20 1x10"),
    ("MineCakePaymentsLate", "minecake_payment_lag_seconds{}", "4x20 45x10"),
    ("MineCakeRegrowthLate", 'minecake_regrowth_lag_seconds{space="miel"}', "0+10x30"),
    ("MineCakeSwingsSlow", 'minecake_batch_seconds_bucket{le="0.1"}', "0+900x30"),
    ("MineCakeMessagesWaiting", 'minecake_waiting_messages{queue="inbox"}', "0+700x30"),
    ("MineCakeConfigurationsDiffer", 'minecake_config_version{pod="b"}', "1x30"),
    ("MineCakeBug", 'minecake_bugs_total{component="mining"}', "0x25 1x5"),
]


@pytest.fixture(scope="module")
def rules():
    only = "--show-only=templates/monitoring/targets.yaml"
    command = ["helm", "template", CHART, "-n=game", "--set=monitoring.prometheusRule.enabled=true"]
    text = subprocess.run([*command, only], capture_output=True, check=True).stdout
    objects = YAML(typ="safe").load_all(text)
    return next(one["spec"] for one in objects if one["kind"] == "PrometheusRule")


def promtool_says(folder, rules, series, firing, minutes):
    """Check with promtool that these alerts, and no other, fire at each of these minutes."""
    game = '{job="minecake", namespace="game", '
    inputs = [{"series": name.replace("{", game), "values": v} for name, v in series.items()]
    inputs.append(
        {"series": 'minecake_parked_gains{job="minecake", namespace="x"}', "values": "9x30"}
    )
    expected = [{"labels": f'{{alertname="{name}"}}', "value": 1} for name in firing]
    query = 'count by (alertname) (ALERTS{alertstate="firing"})'
    checks = [{"expr": query, "eval_time": f"{at}m", "exp_samples": expected} for at in minutes]
    test = {"interval": "1m", "input_series": inputs, "promql_expr_test": checks}
    (folder / "rules.yml").write_text(json.dumps(rules))
    (folder / "test.yml").write_text(json.dumps({"rule_files": ["rules.yml"], "tests": [test]}))
    subprocess.run(["promtool", "check", "rules", "rules.yml"], cwd=folder, check=True)
    subprocess.run(["promtool", "test", "rules", "test.yml"], cwd=folder, check=True)


def test_a_healthy_game_with_its_blips_fires_nothing(rules, tmp_path):
    promtool_says(tmp_path, rules, HEALTHY, [], range(30))


@pytest.mark.parametrize(("alert", "series", "values"), FAULTS)
def test_each_fault_fires_its_own_alert(rules, tmp_path, alert, series, values):
    promtool_says(tmp_path, rules, HEALTHY | {series: values}, [alert], [29])


def test_every_alert_is_tested_and_has_its_entry_in_the_runbook(rules):
    links = {
        rule["alert"]: rule["annotations"]["runbook_url"] for rule in rules["groups"][0]["rules"]
    }
    entries = re.findall(r"^## (\w+)$", (ROOT / "docs/runbook.md").read_text(), re.MULTILINE)
    assert links == {alert: f"docs/runbook.md#{alert.lower()}" for alert in entries}
    assert links.keys() == {alert for alert, _, _ in FAULTS}
