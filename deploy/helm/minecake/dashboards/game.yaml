# templates/monitoring/_dashboards.tpl says what this file can hold.
uid: minecake-game
title: MineCake · The game
rows:
  - title: Now
    height: 4
    panels:
      - title: Players online
        help: On all game servers.
        type: stat
        width: 6
        unit: none
        queries:
          online: sum(max by (space) (minecake_players_online{GAME}))
      - title: Blocks a second
        help: In all worlds.
        type: stat
        width: 6
        unit: short
        queries:
          blocks: sum(rate(minecake_blocks_broken_total{GAME}[$__rate_interval]))
      - title: Cookies made
        help: Over the dashboard's time range.
        type: stat
        width: 6
        unit: short
        queries:
          made: sum(increase(minecake_currency_made_total{GAME, currency="cookies"}[$__range]))
      - title: Cookies spent
        help: Over the dashboard's time range. A payment between players is neither made nor spent.
        type: stat
        width: 6
        unit: short
        queries:
          spent: sum(increase(minecake_currency_spent_total{GAME, currency="cookies"}[$__range]))

  - title: Players
    panels:
      - title: Where they are
        help: Players online, by world.
        unit: short
        queries:
          "{{space}}": max by (space) (minecake_players_online{GAME})
      - title: Ranks
        help: Everyone who has ever joined.
        type: bargauge
        unit: short
        queries:
          "{{number}}. {{rank}}": max by (number, rank) (minecake_players{GAME})
      - title: Jars
        help: A full jar stays full until its event ends.
        unit: percentunit
        max: 1
        queries:
          "{{space}}": max by (space) (minecake_jar_ratio{GAME})

  - title: Mining
    panels:
      - title: Blocks a second
        help: Broken, and grown back.
        width: 12
        unit: short
        queries:
          "{{space}}": sum by (space) (rate(minecake_blocks_broken_total{GAME}[$__rate_interval]))
          "{{space}}, regrown": sum by (space) (rate(minecake_blocks_regrown_total{GAME}[$__rate_interval]))
      - title: Rhythm
        help: >-
          Seconds of mining between two feedbacks of level 1 or more, at 20 swings a second. Aim for
          10 to 30, and never 120.
        width: 12
        unit: s
        log: true
        queries:
          "{{space}}": >-
            sum by (space) (rate(minecake_feedback_total{GAME, level=~"[0-4]"}[10m])) / 20
            / sum by (space) (rate(minecake_feedback_total{GAME, level!="0"}[10m]))
      - title: Drops against their configured rates
        help: >-
          Over an hour, what was found of each rarity divided by what its rate promises. 1 is exact.
          Far above it, players may be seeing through the rock. A rarity shows once 25 are due.
        width: 12
        unit: short
        queries:
          "{{space}} {{block}}": >-
            sum by (space, block) (increase(minecake_blocks_broken_total{GAME}[1h]))
            / (max by (space, block) (minecake_configured_rate_ratio{GAME})
            * on (space) group_left sum by (space) (increase(minecake_blocks_broken_total{GAME}[1h])) > 25)
      - title: Rarest finds
        help: Legendary and Diabetic blocks, each hour.
        width: 12
        unit: short
        queries:
          "{{space}} {{block}}": >-
            sum by (space, block) (increase(minecake_blocks_broken_total{GAME, block=~"legendary|diabetic"}[1h]))

  - title: Cookies
    panels:
      - title: Made each minute, by source
        help: Mining is autosell and the extra of events. Give is an operator's gift.
        width: 12
        unit: short
        queries:
          "{{source}}": >-
            60 * sum by (source) (rate(minecake_currency_made_total{GAME, currency="cookies"}[$__rate_interval]))
            and sum by (source) (minecake_currency_made_total{GAME, currency="cookies"}) > 0
      - title: Spent each minute, by source
        help: What leaves the game.
        width: 12
        unit: short
        queries:
          "{{source}}": >-
            60 * sum by (source) (rate(minecake_currency_spent_total{GAME, currency="cookies"}[$__rate_interval]))
            and sum by (source) (minecake_currency_spent_total{GAME, currency="cookies"}) > 0

  - title: Other currencies and systems
    panels:
      - title: Other currencies made each minute
        help: From mining, crates and grants.
        width: 12
        unit: short
        queries:
          "{{currency}}": 60 * sum by (currency) (rate(minecake_currency_made_total{GAME, currency!="cookies"}[$__rate_interval]))
      - title: What players do, each minute
        help: Posts to the ledger, by kind. Auction is a lot that was bought.
        width: 12
        unit: short
        queries:
          "{{kind}}": >-
            60 * sum by (kind) (rate(minecake_transactions_total{GAME, kind!="mining"}[$__rate_interval]))
            and sum by (kind) (minecake_transactions_total{GAME, kind!="mining"}) > 0
      - title: Treasures and enchants set off, each minute
        help: Swings that found a currency, a key or a fragment, or set off Dynamite or Void Harvest.
        width: 12
        unit: short
        queries:
          "{{accent}}": 60 * sum by (accent) (rate(minecake_accents_total{GAME}[$__rate_interval]))
      - title: Boosts and listings
        help: Boosts that run, by whose they are, and lots on sale.
        width: 12
        unit: short
        queries:
          "{{holder}} boosts": sum by (holder) (max by (holder, gain) (minecake_boosts{GAME}))
          listings: max(minecake_listings{GAME})
      - title: Gangs, mines and set pieces
        help: How many exist, and how often mines are refilled.
        width: 12
        unit: short
        queries:
          "{{kind}}": max by (kind) (minecake_founded{GAME})
          refills a minute: 60 * sum(rate(minecake_mine_refills_total{GAME}[$__rate_interval]))
      - title: KOTH, airdrops and seasons
        help: 1 while it runs. An airdrop runs until its last crate is claimed.
        width: 12
        unit: short
        max: 1
        queries:
          "{{what}}": max by (what) (minecake_running{GAME})
      - title: Orders, votes and console commands that wait
        help: A blocked order and a failed command need an operator. The others wait for their player.
        width: 12
        unit: short
        queries:
          "{{state}} orders": max by (state) (minecake_orders_open{GAME})
          "{{state}} commands": max by (state) (minecake_server_commands{GAME})
          votes: max(minecake_votes_waiting{GAME})
      - title: Deliveries, each hour
        help: Orders and rewards for votes, refunds, confirmed commands, and what the calendar fired.
        width: 12
        unit: short
        queries:
          delivered: 3600 * sum(rate(minecake_orders_delivered_total{GAME}[$__rate_interval]))
          revoked: 3600 * sum(rate(minecake_orders_revoked_total{GAME}[$__rate_interval]))
          commands: 3600 * sum(rate(minecake_server_commands_confirmed_total{GAME}[$__rate_interval]))
          "calendar, {{outcome}}": 3600 * sum by (outcome) (rate(minecake_calendar_occurrences_total{GAME}[$__rate_interval]))
      - title: Tebex and votes, each hour
        help: What the listeners received, by outcome.
        width: 12
        unit: short
        queries:
          "{{listener}}, {{outcome}}": 3600 * sum by (listener, outcome) (rate(minecake_listener_messages_total{GAME}[$__rate_interval]))
      - title: Webhooks and grades
        help: Messages that are not sent yet, and players who were given each grade.
        width: 12
        unit: short
        queries:
          "waiting for {{webhook}}": max by (webhook) (minecake_webhook_waiting{GAME})
          "grade {{grade}}": max by (grade) (minecake_grades{GAME})

  - title: Coming back
    panels:
      - title: Players of the day
        help: Those who have played since midnight in the game's time zone, and the day before's total.
        width: 12
        unit: none
        queries:
          "{{day}}, {{who}}": max by (day, who) (minecake_daily_players{GAME})
      - title: Time played
        help: By all players together.
        width: 12
        unit: s
        queries:
          "{{day}}": max by (day) (minecake_daily_played_seconds{GAME})
      - title: Newcomers who come back
        help: The share of the last 35 days' newcomers who played exactly so many days after their first.
        width: 12
        unit: percentunit
        queries:
          "day {{after_days}}": max by (after_days) (minecake_return_ratio{GAME})
      - title: The guided start
        help: The last 35 days' newcomers who got past each step.
        width: 12
        unit: none
        queries:
          "{{number}}. {{step}}": max by (number, step) (minecake_tutorial_players{GAME})
      - title: Time played to each rank
        help: The median, for the last 35 days' newcomers. The console shows the forecast beside it.
        width: 12
        unit: s
        queries:
          "{{number}}. {{rank}}": max by (number, rank) (minecake_rank_played_seconds{GAME})
      - title: Daily gifts and quests, each hour
        help: Gifts that were claimed, and quests that were finished.
        width: 12
        unit: short
        queries:
          gifts: 3600 * sum(rate(minecake_daily_claims_total{GAME}[$__rate_interval]))
          quests: 3600 * sum(rate(minecake_quests_done_total{GAME}[$__rate_interval]))
