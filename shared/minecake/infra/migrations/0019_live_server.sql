-- Written by the kernel -----------------------------------------------------------------------

-- A key with no limit has an empty object.
ALTER TABLE api_keys ADD limits jsonb NOT NULL DEFAULT '{}';

-- What a key with a daily limit has moved on the last day that it was used.
CREATE TABLE key_usage (
    name text NOT NULL REFERENCES api_keys ON DELETE CASCADE,
    asset text NOT NULL,
    day bigint NOT NULL,  -- since 1970, in UTC
    amount numeric NOT NULL,
    PRIMARY KEY (name, asset)
);

-- The other player whom the news names. It goes when they are erased.
ALTER TABLE news ADD other bigint;
ALTER TABLE news ADD FOREIGN KEY (other) REFERENCES players ON DELETE CASCADE NOT VALID;

-- Commands for a game server's console. A row is deleted when its command is confirmed.
CREATE TABLE server_commands (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    token uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),  -- never reused, even after a restore
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    template text NOT NULL,
    cause text NOT NULL,
    earned_ms bigint NOT NULL,
    server text,  -- the one that took it
    taken_ms bigint,
    error text
);
CREATE INDEX ON server_commands (holder);
CREATE INDEX ON server_commands (server) WHERE server IS NOT NULL;

-- Written by progression ----------------------------------------------------------------------

ALTER TABLE sessions ADD permissions text[] NOT NULL DEFAULT '{}';

-- Written by social ---------------------------------------------------------------------------

CREATE TABLE order_lines (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source text NOT NULL,
    reference text NOT NULL,
    holder bigint REFERENCES players ON DELETE CASCADE,  -- null until the player is found
    uuid uuid,  -- these three are how the source named the player. The UUID wins.
    name text NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    asset text NOT NULL,  -- the ledger's, package/<key> or product/<the source's id>
    amount bigint NOT NULL,
    is_reward boolean NOT NULL,  -- nobody paid for it, and it is not kept for good
    received_ms bigint NOT NULL,
    state text NOT NULL,
    problem text NOT NULL DEFAULT '',
    tried_ms bigint NOT NULL DEFAULT 0,
    tried_version bigint NOT NULL DEFAULT 0,  -- of the configuration
    receipt jsonb  -- what its last delivery gave
);
CREATE INDEX ON order_lines (reference, source);
CREATE INDEX ON order_lines (holder);
CREATE INDEX ON order_lines (id) WHERE state IN ('waiting', 'blocked');
CREATE INDEX ON order_lines (received_ms) WHERE is_reward;

-- It may come before its order.
CREATE TABLE order_revocations (
    source text NOT NULL,
    reference text NOT NULL,
    at_ms bigint NOT NULL,
    is_provisional boolean NOT NULL,  -- for a dispute, which the owner may yet win
    PRIMARY KEY (source, reference)
);

CREATE TABLE grades (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    key text NOT NULL,
    end_ms bigint NOT NULL,
    PRIMARY KEY (holder, key)
);
CREATE INDEX ON grades (end_ms);

-- What Tebex has said of a payment since it was made, in whatever order that came.
CREATE TABLE tebex_outcomes (
    transaction text NOT NULL,
    outcome text NOT NULL,
    PRIMARY KEY (transaction, outcome)
);

CREATE TABLE listener_outcomes (
    listener text NOT NULL,
    outcome text NOT NULL,
    count bigint NOT NULL,
    last_ms bigint NOT NULL,
    detail text NOT NULL,
    PRIMARY KEY (listener, outcome)
);

CREATE TABLE votes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    service text NOT NULL,
    name text NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    stamp text NOT NULL,  -- the site's own time, as it wrote it
    at_ms bigint NOT NULL,
    holder bigint REFERENCES players ON DELETE CASCADE  -- null until it is rewarded
);
CREATE INDEX ON votes (name_key, at_ms);
CREATE INDEX ON votes (holder, at_ms);
CREATE INDEX ON votes (at_ms);

CREATE TABLE voters (
    holder bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    votes bigint NOT NULL,
    streak bigint NOT NULL,  -- days in a row
    last_day bigint NOT NULL  -- its ordinal, in the game's time zone
);

-- Its one row comes with the first vote.
CREATE TABLE vote_party (
    is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only),
    votes bigint NOT NULL
);

-- What operators planned. calendar.yml has the other entries, in the same shape.
CREATE TABLE calendar_entries (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    entry jsonb NOT NULL,
    planned_ms bigint NOT NULL
);

-- The last occurrence of each entry that has been dealt with.
CREATE TABLE calendar_marks (
    entry text PRIMARY KEY,  -- its key, or # and its id
    due_ms bigint NOT NULL,
    outcome text NOT NULL
);

CREATE TABLE webhooks (
    key text PRIMARY KEY,
    next_try_ms bigint NOT NULL DEFAULT 0,  -- a replica that sends holds the others off with it
    failures bigint NOT NULL DEFAULT 0,  -- in a row
    dropped bigint NOT NULL DEFAULT 0,
    last_sent_ms bigint NOT NULL DEFAULT 0,
    last_error text NOT NULL DEFAULT '',
    last_error_ms bigint NOT NULL DEFAULT 0
);

CREATE TABLE webhook_messages (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    token uuid NOT NULL DEFAULT gen_random_uuid(),
    webhook text NOT NULL,
    at_ms bigint NOT NULL,
    message jsonb NOT NULL
);
CREATE INDEX ON webhook_messages (webhook, id);
