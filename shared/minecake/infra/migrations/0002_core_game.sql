-- The runtime ---------------------------------------------------------------------------------

-- Messages that wait for their reader. `topic` is the message's type.
CREATE TABLE inbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    topic text COLLATE "C" NOT NULL,
    payload bytea NOT NULL,
    due_ms bigint NOT NULL
);
CREATE INDEX ON inbox (topic, due_ms, id);

-- The ledger ----------------------------------------------------------------------------------

-- Rises whenever one of the holder's balances changes.
ALTER TABLE holders ADD revision bigint NOT NULL DEFAULT 0, SET (fillfactor = 60);

-- For top lists. With the amount in it, every credit would have to update it.
CREATE INDEX ON balances (asset);

-- Written by progression ----------------------------------------------------------------------

-- `prestige_from` is the count of blocks at the last prestige, or when prestige was unlocked.
ALTER TABLE players
    ADD prestige integer NOT NULL DEFAULT 0 CHECK (prestige >= 0),
    ADD ascension integer NOT NULL DEFAULT 0 CHECK (ascension >= 0),
    ADD prestige_from bigint NOT NULL DEFAULT 0;

-- Written by world ----------------------------------------------------------------------------

CREATE INDEX ON whereabouts (session);

-- Where each player last stood in each space.
CREATE TABLE places (
    holder bigint NOT NULL REFERENCES players,
    space text NOT NULL,
    epoch bigint NOT NULL,
    x float8 NOT NULL,
    y float8 NOT NULL,
    z float8 NOT NULL,
    yaw float4 NOT NULL,
    pitch float4 NOT NULL,
    PRIMARY KEY (holder, space)
) WITH (fillfactor = 70);

-- Written by economy --------------------------------------------------------------------------

ALTER TABLE autosell_choices
    ADD keep boolean NOT NULL DEFAULT false,
    ADD withheld text[] NOT NULL DEFAULT '{}';

ALTER TABLE settled_marks ADD settled_ms bigint NOT NULL DEFAULT 0;

-- What autosell has sold since each player's last summary.
CREATE TABLE autosell_tallies (
    holder bigint PRIMARY KEY,
    since_ms bigint NOT NULL,
    items numeric NOT NULL,
    proceeds numeric NOT NULL
) WITH (fillfactor = 50);

-- The items themselves are in the ledger, in their owner's escrow.
CREATE TABLE dropped_stacks (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    owner bigint NOT NULL REFERENCES players,
    escrow bigint NOT NULL REFERENCES holders,
    item text NOT NULL,
    count bigint NOT NULL CHECK (count > 0),
    server text NOT NULL,  -- in a hub, the game server that has it; otherwise empty
    space text NOT NULL,
    x float8 NOT NULL,
    y float8 NOT NULL,
    z float8 NOT NULL,
    end_ms bigint NOT NULL
);
CREATE INDEX ON dropped_stacks (owner);
CREATE INDEX ON dropped_stacks (end_ms);

-- Written by social ---------------------------------------------------------------------------

CREATE TABLE jars (
    space text PRIMARY KEY,
    filled bigint NOT NULL DEFAULT 0,  -- in thousandths of a Cookie
    notch integer NOT NULL DEFAULT 0,  -- the last one announced
    opens_ms bigint NOT NULL DEFAULT 0  -- when its last event ends
);

CREATE TABLE events (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    cause text NOT NULL,
    occasion text NOT NULL,  -- a cause starts one event for each of these, such as a day
    space text NOT NULL,  -- empty for all
    player_name text NOT NULL,
    multiplier numeric NOT NULL,
    start_ms bigint NOT NULL,
    end_ms bigint NOT NULL,
    UNIQUE (cause, occasion)
);
CREATE INDEX ON events (end_ms);

-- Written by juice ----------------------------------------------------------------------------

CREATE TABLE preferences (
    holder bigint PRIMARY KEY REFERENCES players,
    sounds integer NOT NULL CHECK (sounds BETWEEN 0 AND 100),
    particles integer NOT NULL CHECK (particles BETWEEN 0 AND 100),
    announcements boolean NOT NULL,
    spatula boolean NOT NULL
);

-- What each player was last shown.
CREATE TABLE screens (
    holder bigint PRIMARY KEY,
    session bigint NOT NULL,  -- 0 when their game server may have missed it
    stamp bigint NOT NULL,  -- changes with anything that it is drawn from
    drawn_ms bigint NOT NULL,
    digests bytea NOT NULL,  -- of its parts
    level integer NOT NULL,
    may_prestige boolean NOT NULL
) WITH (fillfactor = 50);

-- No announcement leaves before this time. One row.
CREATE TABLE announcer (
    quiet_until_ms bigint NOT NULL
);
INSERT INTO announcer VALUES (0);
