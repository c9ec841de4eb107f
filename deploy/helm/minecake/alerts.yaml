# Prometheus rules. The chart fills in the words in capitals: see templates/monitoring/_alerts.tpl.
groups:
  - name: minecake
    rules:
      - alert: MineCakeServiceDown
        # Also for a service whose pods are all gone, and so have no `up` of 0.
        expr: >-
          max by (component) (max_over_time(up{GAME}[1d]))
          unless max by (component) (up{GAME}) == 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica of {{ $labels.component }} answers.
          runbook_url: RUNBOOK#minecakeservicedown

      - alert: MineCakeServerOutOfReach
        expr: sum by (component) (rate(minecake_failures_total{GAME, kind="outage"}[2m])) > 0.1
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.component }} cannot reach NATS, Redis, Postgres or another service."
          runbook_url: RUNBOOK#minecakeserveroutofreach

      - alert: MineCakeGainsBufferFilling
        expr: max(minecake_gains_buffer_ratio{GAME}) > 0.25
        labels: {severity: critical}
        annotations:
          summary: The gains buffer is {{ $value | humanizePercentage }} full. Mining stops at 80%.
          runbook_url: RUNBOOK#minecakegainsbufferfilling

      - alert: MineCakeParkedGains
        expr: max(minecake_parked_gains{GAME}) > 0
        labels: {severity: warning}
        annotations:
          summary: "Gains that could not be credited wait for an operator: {{ $value }}."
          runbook_url: RUNBOOK#minecakeparkedgains

      - alert: MineCakePaymentsLate
        expr: max(minecake_payment_lag_seconds{GAME}) > 30
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Gains reach Postgres {{ $value | humanizeDuration }} late.
          runbook_url: RUNBOOK#minecakepaymentslate

      - alert: MineCakeRegrowthLate
        expr: max by (space) (minecake_regrowth_lag_seconds{GAME}) > 60
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Blocks regrow {{ $value | humanizeDuration }} late in {{ $labels.space }}.
          runbook_url: RUNBOOK#minecakeregrowthlate

      - alert: MineCakeSwingsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(minecake_batch_seconds_bucket{GAME}[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: One batch of swings in a hundred waits over 250 ms.
          runbook_url: RUNBOOK#minecakeswingsslow

      - alert: MineCakeMessagesWaiting
        expr: max by (queue) (minecake_waiting_messages{GAME}) > 2000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} messages wait in the {{ $labels.queue }}."
          runbook_url: RUNBOOK#minecakemessageswaiting

      - alert: MineCakeConfigurationsDiffer
        expr: max(minecake_config_version{GAME}) != min(minecake_config_version{GAME})
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Some replicas still run an older configuration.
          runbook_url: RUNBOOK#minecakeconfigurationsdiffer

      - alert: MineCakeBug
        expr: sum by (component) (increase(minecake_bugs_total{GAME}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.component }} met an error that it did not expect."
          runbook_url: RUNBOOK#minecakebug

      - alert: MineCakeDataLost
        expr: max by (kind) (minecake_unacknowledged_losses{GAME}) > 0
        labels: {severity: critical}
        annotations:
          summary: "Players have lost something, and no operator has acknowledged it: {{ $labels.kind }}."
          runbook_url: RUNBOOK#minecakedatalost

      - alert: MineCakePostgresDiskFilling
        # Where the kubelet does not measure the volume, the database's own size stands in.
        expr: >-
          (1 - min(kubelet_volume_stats_available_bytes{POSTGRES_CLAIM}
          / kubelet_volume_stats_capacity_bytes{POSTGRES_CLAIM})
          or max(minecake_postgres_bytes{GAME}) / (POSTGRES_GIB * 1024 ^ 3)) > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Postgres's disk is {{ $value | humanizePercentage }} full.
          runbook_url: RUNBOOK#minecakepostgresdiskfilling

      - alert: MineCakeRedisMemoryFilling
        expr: max(minecake_redis_memory_bytes{GAME} / (minecake_redis_memory_limit_bytes{GAME} > 0)) > 0.85
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Redis uses {{ $value | humanizePercentage }} of its memory. Mining stops at 100%.
          runbook_url: RUNBOOK#minecakeredismemoryfilling

      - alert: MineCakeOrdersBlocked
        expr: max(minecake_orders_open{GAME, state="blocked"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} paid orders cannot be delivered."
          runbook_url: RUNBOOK#minecakeordersblocked

      - alert: MineCakeCommandsFailed
        expr: max(minecake_server_commands{GAME, state="failed"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} console commands that players earned have failed."
          runbook_url: RUNBOOK#minecakecommandsfailed

      - alert: MineCakeBackupOld
        expr: time() - (max(minecake_backup_timestamp_seconds{GAME}) > 0) > BACKUP_HOURS * 3600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The latest backup is {{ $value | humanizeDuration }} old.
          runbook_url: RUNBOOK#minecakebackupold

      - alert: MineCakeBackupOld
        # Looking back an hour keeps a restart of the admin service from starting the wait again.
        expr: max(max_over_time(minecake_backup_timestamp_seconds{GAME}[1h])) == 0
        for: BACKUP_HOURSh
        labels: {severity: warning, ever: "no"}
        annotations:
          summary: No backup has ever been taken.
          runbook_url: RUNBOOK#minecakebackupold

      - alert: MineCakeBackupUnchecked
        expr: time() - (max(minecake_backup_checked_timestamp_seconds{GAME}) > 0) > CHECK_HOURS * 3600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: No backup has passed its check for {{ $value | humanizeDuration }}.
          runbook_url: RUNBOOK#minecakebackupunchecked

      - alert: MineCakeBackupUnchecked
        expr: max(max_over_time(minecake_backup_checked_timestamp_seconds{GAME}[1h])) == 0
        for: CHECK_HOURSh
        labels: {severity: warning, ever: "no"}
        annotations:
          summary: No backup has ever passed its check.
          runbook_url: RUNBOOK#minecakebackupunchecked
