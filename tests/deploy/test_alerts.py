"""Under promtool, each alert is quiet on a healthy game and fires on its own fault."""

import json
import re
import subprocess

import pytest

from tests.deploy.harness.chart import rendered
from tests.deploy.harness.image import ROOT

GIB = 1024**3
DAY = 24 * 3600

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
    'minecake_unacknowledged_losses{kind="gains_lost"}': "0x30",
    'minecake_orders_open{state="waiting"}': "4x30",
    'minecake_orders_open{state="blocked"}': "0x10 1x2 0x17",
    'minecake_server_commands{state="waiting"}': "4x30",
    "minecake_postgres_bytes{}": f"{15 * GIB}x30",
    'minecake_redis_memory_bytes{pod="a"}': "3000x10 3900 3000x19",
    'minecake_redis_memory_limit_bytes{pod="a"}': "4000x30",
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
    ("MineCakeDataLost", 'minecake_unacknowledged_losses{kind="gains_lost"}', "0x28 1x2"),
    ("MineCakeDataLost", 'minecake_unacknowledged_losses{kind="database_restored"}', "0x28 1x2"),
    ("MineCakeOrdersBlocked", 'minecake_orders_open{state="blocked"}', "0x20 1x10"),
    ("MineCakeCommandsFailed", 'minecake_server_commands{state="failed"}', "0x20 1x10"),
    ("MineCakePostgresDiskFilling", "minecake_postgres_bytes{}", f"{17 * GIB}x30"),
    ("MineCakeRedisMemoryFilling", 'minecake_redis_memory_bytes{pod="a"}', "3000+20x30"),
]

# Ten days, a sample each hour. The first backup takes a day, and the first check a week.
TAKEN, CHECKED = (
    "minecake_backup_timestamp_seconds{}",
    "minecake_backup_checked_timestamp_seconds{}",
)
BACKED_UP = {
    TAKEN: " ".join(f"{day * DAY}x23" for day in range(11)),
    CHECKED: f"0x167 {7 * DAY}x80",
}
BACKUP_FAULTS = [
    ("MineCakeBackupOld", TAKEN, f"{8 * DAY}x240"),
    ("MineCakeBackupOld", TAKEN, "0x240"),
    ("MineCakeBackupUnchecked", CHECKED, f"{DAY}x240"),
    ("MineCakeBackupUnchecked", CHECKED, "0x240"),
]


def rules_with(values):
    flags = "-n=game", f"--set=monitoring.prometheusRule.enabled=true,{values}"
    return rendered(*flags)["PrometheusRule"]["minecake-alerts"]["spec"]


@pytest.fixture(scope="module")
def rules():
    return rules_with("backups.enabled=true")


def promtool_says(folder, rules, series, firing, times, unit="m"):
    """Check with promtool that these alerts, and no other, fire at each of these times.

    The series have a sample each `unit`.
    """
    game = '{job="minecake", namespace="game", '
    inputs = [
        {"series": re.sub(r"^(?!kubelet)(\w+)\{", rf"\1{game}", name), "values": values}
        for name, values in series.items()
    ]
    inputs.append(
        {"series": 'minecake_parked_gains{job="minecake", namespace="x"}', "values": "9x30"}
    )
    expected = [{"labels": f'{{alertname="{name}"}}', "value": 1} for name in firing]
    query = 'count by (alertname) (ALERTS{alertstate="firing"})'
    checks = [{"expr": query, "eval_time": f"{at}{unit}", "exp_samples": expected} for at in times]
    test = {"interval": f"1{unit}", "input_series": inputs, "promql_expr_test": checks}
    (folder / "rules.yml").write_text(json.dumps(rules))
    suite = {"rule_files": ["rules.yml"], "evaluation_interval": f"1{unit}", "tests": [test]}
    (folder / "test.yml").write_text(json.dumps(suite))
    subprocess.run(["promtool", "check", "rules", "rules.yml"], cwd=folder, check=True)
    subprocess.run(["promtool", "test", "rules", "test.yml"], cwd=folder, check=True)


def test_a_healthy_game_with_its_blips_fires_nothing(rules, tmp_path):
    promtool_says(tmp_path, rules, HEALTHY, [], range(30))


@pytest.mark.parametrize(("alert", "series", "values"), FAULTS)
def test_each_fault_fires_its_own_alert(rules, tmp_path, alert, series, values):
    promtool_says(tmp_path, rules, HEALTHY | {series: values}, [alert], [29])


def test_daily_backups_and_a_weekly_check_fire_nothing(rules, tmp_path):
    promtool_says(tmp_path, rules, BACKED_UP, [], range(240), "h")


@pytest.mark.parametrize(("alert", "series", "values"), BACKUP_FAULTS)
def test_late_backups_fire_their_alert(rules, tmp_path, alert, series, values):
    promtool_says(tmp_path, rules, BACKED_UP | {series: values}, [alert], [239], "h")


@pytest.mark.parametrize(
    ("values", "firing"),
    [
        ("backups.enabled=false", []),
        ("backups.enabled=true,backups.check.enabled=false", ["MineCakeBackupOld"]),
    ],
)
def test_what_is_switched_off_is_not_missed(tmp_path, values, firing):
    never = dict.fromkeys(BACKED_UP, "0x240")
    promtool_says(tmp_path, rules_with(values), never, firing, [239], "h")


@pytest.mark.parametrize(
    ("free", "database", "firing"), [(10, 1, ["MineCakePostgresDiskFilling"]), (60, 30, [])]
)
def test_the_kubelets_measure_of_the_volume_wins(rules, tmp_path, free, database, firing):
    claim = '{namespace="game", persistentvolumeclaim="data-minecake-postgres-0"}'
    series = {
        f"kubelet_volume_stats_available_bytes{claim}": f"{free * GIB}x30",
        f"kubelet_volume_stats_capacity_bytes{claim}": f"{100 * GIB}x30",
        "minecake_postgres_bytes{}": f"{database * GIB}x30",
    }
    promtool_says(tmp_path, rules, series, firing, [29])


@pytest.mark.parametrize(("size", "firing"), [("", []), ("100Gi", ["MineCakePostgresDiskFilling"])])
def test_a_server_with_no_known_limit_is_never_full(tmp_path, size, firing):
    external = "postgres.bundled=false,postgres.external.existingSecret=mine"
    series = HEALTHY | {
        "minecake_postgres_bytes{}": f"{90 * GIB}x30",
        'minecake_redis_memory_limit_bytes{pod="a"}': "0x30",
    }
    rules = rules_with(f"{external},monitoring.postgresDiskSize={size}")
    promtool_says(tmp_path, rules, series, firing, [29])


def test_every_alert_is_tested_and_has_its_entry_in_the_runbook(rules):
    links = {
        rule["alert"]: rule["annotations"]["runbook_url"] for rule in rules["groups"][0]["rules"]
    }
    entries = re.findall(r"^## (\w+)$", (ROOT / "docs/runbook.md").read_text(), re.MULTILINE)
    assert links == {alert: f"docs/runbook.md#{alert.lower()}" for alert in entries}
    assert links.keys() == {alert for alert, _, _ in FAULTS + BACKUP_FAULTS}
