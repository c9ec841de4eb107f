-- The runtime ---------------------------------------------------------------------------------

CREATE TABLE configs (
    version bigint PRIMARY KEY,
    trees json NOT NULL,  -- not jsonb, which would reorder keys
    applied_at timestamptz NOT NULL
);

-- The first answer to each request id.
CREATE TABLE requests (
    id text COLLATE "C" PRIMARY KEY,
    digest bytea NOT NULL,
    answer bytea,
    at timestamptz NOT NULL
);
CREATE INDEX ON requests (at);

CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    topic text NOT NULL,
    payload bytea NOT NULL,
    request_id text,
    tried_at timestamptz NOT NULL
);

-- The ledger ----------------------------------------------------------------------------------

CREATE TABLE holders (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind text NOT NULL CHECK (kind IN ('player', 'gang', 'escrow')),
    key text NOT NULL,
    frozen boolean NOT NULL DEFAULT false,
    UNIQUE (kind, key)
);

-- A holder with none of an asset has no row. Free space in each page keeps updates out of the index.
CREATE TABLE balances (
    holder bigint NOT NULL REFERENCES holders,
    asset text COLLATE "C" NOT NULL,
    amount bigint NOT NULL CHECK (amount > 0),
    PRIMARY KEY (holder, asset)
) WITH (fillfactor = 60);
CREATE UNIQUE INDEX one_owner_for_a_unique_item ON balances (asset) WHERE asset LIKE 'unique/%';

CREATE TABLE transactions (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind text NOT NULL,
    at timestamptz NOT NULL,
    is_transfer boolean NOT NULL DEFAULT false,  -- makes and destroys nothing
    is_hourly boolean NOT NULL DEFAULT false,  -- gathers an hour of everyone's income
    request_id text,
    note text NOT NULL DEFAULT ''
);
CREATE UNIQUE INDEX ON transactions (kind, at) WHERE is_hourly;

CREATE TABLE entries (
    holder bigint NOT NULL REFERENCES holders,
    transaction bigint NOT NULL REFERENCES transactions,
    asset text COLLATE "C" NOT NULL,
    amount bigint NOT NULL,
    PRIMARY KEY (holder, transaction, asset)
) WITH (fillfactor = 80);
CREATE INDEX ON entries (transaction);

-- Modifiers -----------------------------------------------------------------------------------

CREATE TABLE modifiers (
    scope text NOT NULL,
    stat text NOT NULL,
    source text NOT NULL,
    value numeric NOT NULL CHECK (value > 0),
    start_ms bigint NOT NULL,
    end_ms bigint,
    PRIMARY KEY (scope, stat, source)
);

CREATE TABLE snapshot_versions (
    scope text PRIMARY KEY,
    version bigint NOT NULL
);

-- Terrain -------------------------------------------------------------------------------------

CREATE TABLE epochs (
    space text NOT NULL,
    number integer NOT NULL,
    seed bytea NOT NULL,
    generation jsonb NOT NULL,
    last_loss integer NOT NULL,  -- the latest epoch that began because Redis lost holes, or 0
    last_loss_ms bigint NOT NULL,
    started_at timestamptz NOT NULL,
    PRIMARY KEY (space, number)
);

-- The highest version of each epoch whose gains have reached Postgres.
CREATE TABLE paid_versions (
    space text NOT NULL,
    epoch integer NOT NULL,
    version bigint NOT NULL,
    PRIMARY KEY (space, epoch)
);

-- Written by progression ----------------------------------------------------------------------

CREATE TABLE players (
    holder bigint PRIMARY KEY REFERENCES holders,
    uuid uuid NOT NULL UNIQUE,
    name text NOT NULL,
    name_key text NOT NULL,
    locale text NOT NULL,
    rank integer NOT NULL DEFAULT 1 CHECK (rank >= 1),
    first_joined_at timestamptz NOT NULL,
    last_joined_at timestamptz NOT NULL
);

-- Who joined with each name last. It finds them for as long as they still have it.
CREATE TABLE player_names (
    name_key text COLLATE "C" PRIMARY KEY,
    holder bigint NOT NULL REFERENCES players
);

CREATE TABLE sessions (
    id bigint PRIMARY KEY,
    holder bigint NOT NULL UNIQUE REFERENCES players,
    server text NOT NULL,
    started_at timestamptz NOT NULL
);

CREATE TABLE game_servers (
    name text PRIMARY KEY,
    seen_at timestamptz NOT NULL
);

-- Written by world ----------------------------------------------------------------------------

-- A player with no row for their current session is in the hub.
CREATE TABLE whereabouts (
    holder bigint PRIMARY KEY REFERENCES players,
    session bigint NOT NULL,
    space text NOT NULL,
    epoch integer NOT NULL
);

-- Written by economy --------------------------------------------------------------------------

CREATE TABLE autosell_choices (
    holder bigint PRIMARY KEY REFERENCES players,
    rarities text[] NOT NULL
);

-- Each batch of gains gets one ordinal, however often it is published.
CREATE TABLE gain_batches (
    id text COLLATE "C" PRIMARY KEY,
    ordinal bigint GENERATED ALWAYS AS IDENTITY,
    at_ms bigint NOT NULL
);
CREATE INDEX ON gain_batches (at_ms);

-- The ids of batches older than this have been pruned. One row.
CREATE TABLE gain_horizon (
    at_ms bigint NOT NULL
);
INSERT INTO gain_horizon VALUES (0);

-- A holder has been paid for every batch up to this ordinal.
CREATE TABLE settled_marks (
    holder bigint PRIMARY KEY,
    ordinal bigint NOT NULL
) WITH (fillfactor = 50);

-- Gains that could not be credited. `payload` is a Gains message, or the bytes that were not one.
CREATE TABLE parked_gains (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    key text NOT NULL UNIQUE,
    cause text NOT NULL,
    payload bytea NOT NULL,
    at timestamptz NOT NULL,
    outcome text CHECK (outcome IN ('replayed', 'discarded'))
);
