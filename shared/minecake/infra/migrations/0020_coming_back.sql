-- Each `day` is an ordinal, in the game's time zone.

-- Written by progression ----------------------------------------------------------------------

-- Only someone who first joined while the guided start was on has a row.
CREATE TABLE tutorials (
    holder bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    started_ms bigint NOT NULL,
    state text NOT NULL DEFAULT 'running',  -- or 'finished', or 'skipped'
    done text[] NOT NULL DEFAULT '{}',  -- the keys of steps
    feats text[] NOT NULL DEFAULT '{}'  -- what they did that their holdings do not show
);
CREATE INDEX ON tutorials (started_ms);

-- What a player has been told since they joined.
CREATE TABLE advice_given (
    session bigint NOT NULL REFERENCES sessions ON DELETE CASCADE,
    about text NOT NULL,
    PRIMARY KEY (session, about)
);

CREATE TABLE daily_claims (
    holder bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    streak bigint NOT NULL,
    day bigint NOT NULL  -- of the last claim
);

CREATE TABLE quest_boards (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    period text NOT NULL,
    day bigint NOT NULL,  -- the period's first
    rank bigint NOT NULL,  -- the player's, when the quests were drawn
    quests jsonb NOT NULL,
    PRIMARY KEY (holder, period, day)
) WITH (fillfactor = 50);

CREATE TABLE playtimes (
    holder bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    played_ms bigint NOT NULL,
    counted_ms bigint,  -- up to when. It is null while they are offline.
    first_day bigint,  -- null for someone who had joined before this was counted
    days_back bigint NOT NULL  -- bit n is set if they played n days after their first
) WITH (fillfactor = 70);
CREATE INDEX ON playtimes (first_day);

CREATE TABLE play_days (
    day bigint NOT NULL,
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    played_ms bigint NOT NULL,
    PRIMARY KEY (day, holder)
) WITH (fillfactor = 80);
CREATE INDEX ON play_days (holder);

-- How long a player had played when they first paid for a rank.
CREATE TABLE rank_times (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    rank text NOT NULL,
    played_ms bigint NOT NULL,
    PRIMARY KEY (holder, rank)
);

-- Each array has one value for each rarity, from Common up.
CREATE TABLE finds (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    world text NOT NULL,
    found double precision[] NOT NULL,
    expected double precision[] NOT NULL,
    PRIMARY KEY (holder, world)
) WITH (fillfactor = 60);

-- Written by economy --------------------------------------------------------------------------

CREATE TABLE podium_scores (
    day bigint NOT NULL,
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    gang bigint NOT NULL,  -- the one that they were in, or 0
    blocks numeric NOT NULL,
    cookies numeric NOT NULL,
    blocks_ms bigint,  -- when each last grew
    cookies_ms bigint,
    PRIMARY KEY (day, holder, gang)
) WITH (fillfactor = 60);
CREATE INDEX ON podium_scores (holder);

-- A period has a row once its prizes are paid.
CREATE TABLE podium_rounds (
    period text NOT NULL,
    day bigint NOT NULL,  -- its first
    PRIMARY KEY (period, day)
);

CREATE TABLE podium_winners (
    period text NOT NULL,
    list text NOT NULL,
    is_gangs boolean NOT NULL,
    day bigint NOT NULL,
    place bigint NOT NULL,
    player bigint REFERENCES players ON DELETE CASCADE,
    tag text,  -- a gang's, as it then was
    score numeric NOT NULL,
    PRIMARY KEY (period, list, is_gangs, day, place)
);
CREATE INDEX ON podium_winners (player);
