# templates/monitoring/_dashboards.tpl says what this file can hold.
uid: minecake-health
title: MineCake · Service health
rows:
  - title: Now
    height: 4
    panels:
      - title: Replicas up
        help: Those that answered the last scrape.
        type: stat
        width: 6
        unit: none
        queries:
          up: sum(up{GAME})
      - title: Game servers
        help: Streams open on all gateways.
        type: stat
        width: 6
        unit: none
        queries:
          streams: sum(minecake_streams{GAME})
      - title: Parked gains
        help: Each needs an operator to replay or discard it.
        type: stat
        width: 6
        unit: none
        queries:
          parked: max(minecake_parked_gains{GAME})
      - title: Configuration
        help: The oldest and the newest version in use. They differ for a few seconds at most.
        type: stat
        width: 6
        unit: none
        queries:
          oldest: min(minecake_config_version{GAME})
          newest: max(minecake_config_version{GAME})

  - title: Swings
    panels:
      - title: Swings a second
        help: A refused swing was too fast, out of reach or in the wrong world.
        unit: short
        queries:
          "{{outcome}}": sum by (outcome) (rate(minecake_swings_total{GAME}[$__rate_interval]))
      - title: Implausible swings a second
        help: No honest client makes these. Each player's count is on their page in the console.
        unit: short
        queries:
          "{{kind}}": sum by (kind) (rate(minecake_implausible_swings_total{GAME}[$__rate_interval]))
      - title: Open leads
        help: Players who are worth a look. The console's Moderation page has the evidence.
        unit: short
        queries:
          leads: max(minecake_leads{GAME})
      - title: Time to acknowledge a batch
        help: From its arrival at a gateway. The target is 50 ms at p99.
        unit: s
        queries:
          p50: histogram_quantile(0.5, sum by (le) (rate(minecake_batch_seconds_bucket{GAME}[$__rate_interval])))
          p99: histogram_quantile(0.99, sum by (le) (rate(minecake_batch_seconds_bucket{GAME}[$__rate_interval])))
      - title: Batches in each claim
        help: This is about half the number of game servers that are mining, and more when mining is behind.
        unit: short
        queries:
          mean: >-
            sum(rate(minecake_bundle_batches_sum{GAME}[$__rate_interval]))
            / sum(rate(minecake_bundle_batches_count{GAME}[$__rate_interval]))

  - title: Calls
    panels:
      - title: Requests a second
        help: On the bus, without swing batches.
        unit: reqps
        queries:
          "{{component}}": >-
            sum by (component) (rate(minecake_request_seconds_count{GAME, subject!="batches"}[$__rate_interval]))
      - title: Time to answer, p99
        help: The target for a command is 250 ms.
        unit: s
        queries:
          "{{component}}": >-
            histogram_quantile(0.99,
            sum by (component, le) (rate(minecake_request_seconds_bucket{GAME}[$__rate_interval])))
      - title: Requests left unknown
        help: The caller resends these. Refusals are part of the game, and do not count.
        unit: percentunit
        queries:
          "{{component}}": >-
            1 - sum by (component) (rate(minecake_request_seconds_count{GAME, outcome!="unknown"}[$__rate_interval]))
            / sum by (component) (rate(minecake_request_seconds_count{GAME}[$__rate_interval]))
      - title: Failures a second
        help: An outage is a server out of reach. A bug has its traceback in the log.
        unit: short
        queries:
          "{{component}} {{kind}}": sum by (component, kind) (rate(minecake_failures_total{GAME}[$__rate_interval]))
      - title: Calls limited a second
        help: Those of a session or a key that asked too much. Real players stay at 0.
        unit: short
        queries:
          "{{limit}}": sum by (limit) (rate(minecake_calls_limited_total{GAME}[$__rate_interval]))
      - title: Streams cut
        help: Game servers that stopped reading.
        unit: short
        queries:
          cut: sum(increase(minecake_slow_streams_dropped_total{GAME}[$__rate_interval]))

  - title: Lag and buffers
    panels:
      - title: Payment lag
        help: The age of the oldest gain that the last sweep paid. Up to 5 s is normal.
        width: 6
        unit: s
        queries:
          lag: max(minecake_payment_lag_seconds{GAME})
      - title: Regrowth lag
        help: How late blocks come back.
        width: 6
        unit: s
        queries:
          "{{space}}": max by (space) (minecake_regrowth_lag_seconds{GAME})
      - title: Gains buffer
        help: Mining stops at 80 %.
        width: 6
        unit: percentunit
        max: 1
        queries:
          full: max(minecake_gains_buffer_ratio{GAME})
      - title: Messages waiting in Postgres
        help: The inbox is for social and juice. The outbox is for NATS and Redis.
        width: 6
        unit: short
        queries:
          "{{queue}}": max by (queue) (minecake_waiting_messages{GAME})

  - title: Storage
    panels:
      - title: Postgres's size
        help: Tables and indexes, without the write-ahead log.
        width: 12
        unit: bytes
        queries:
          database: max(minecake_postgres_bytes{GAME})
      - title: Redis's memory
        help: Mining stops at the limit. A limit of 0 is none.
        width: 12
        unit: bytes
        queries:
          used: max(minecake_redis_memory_bytes{GAME})
          limit: max(minecake_redis_memory_limit_bytes{GAME})

  - title: Backups and losses
    height: 4
    panels:
      - title: Latest backup
        help: It has no data until the first one.
        type: stat
        unit: dateTimeFromNow
        queries:
          taken: max(minecake_backup_timestamp_seconds{GAME}) * 1000 > 0
      - title: Latest check of a backup
        help: When a backup was last restored into a scratch database, with a clean audit.
        type: stat
        unit: dateTimeFromNow
        queries:
          checked: max(minecake_backup_checked_timestamp_seconds{GAME}) * 1000 > 0
      - title: Losses
        help: The audit describes each, until an operator acknowledges it.
        type: stat
        unit: none
        queries:
          "{{kind}}": max by (kind) (minecake_unacknowledged_losses{GAME})

  - title: Processes
    panels:
      - title: CPU of the busiest replica
        help: A replica uses one core at most. Add another above 60 %.
        width: 12
        unit: percentunit
        queries:
          "{{component}}": max by (component) (rate(process_cpu_seconds_total{GAME}[$__rate_interval]))
      - title: Memory of the largest replica
        help: That of mining and world follows how much terrain is being dug.
        width: 12
        unit: bytes
        queries:
          "{{component}}": max by (component) (process_resident_memory_bytes{GAME})
