-- The runtime ---------------------------------------------------------------------------------

-- The trees of the files that were last applied, where the console has changed something since.
ALTER TABLE configs ADD files json;

-- Written by whichever service makes the change, in the same transaction.
CREATE TABLE operator_log (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at_ms bigint NOT NULL,
    operator text NOT NULL,
    action text NOT NULL,
    holder bigint REFERENCES holders,
    details jsonb NOT NULL,
    note text NOT NULL
);
CREATE INDEX ON operator_log (holder, id);

-- The ledger ----------------------------------------------------------------------------------

CREATE INDEX ON transactions (at);

CREATE TABLE reversals (
    transaction bigint NOT NULL REFERENCES transactions,
    holder bigint NOT NULL REFERENCES holders,
    reversal bigint NOT NULL REFERENCES transactions,
    PRIMARY KEY (transaction, holder)
);

-- A player's data is every row that refers to them. What cascades goes when they are erased, and
-- anything else holds the erasure back.
ALTER TABLE player_names DROP CONSTRAINT player_names_holder_fkey,
    ADD FOREIGN KEY (holder) REFERENCES players ON DELETE CASCADE;
ALTER TABLE whereabouts DROP CONSTRAINT whereabouts_holder_fkey,
    ADD FOREIGN KEY (holder) REFERENCES players ON DELETE CASCADE;
ALTER TABLE places DROP CONSTRAINT places_holder_fkey,
    ADD FOREIGN KEY (holder) REFERENCES players ON DELETE CASCADE;
ALTER TABLE autosell_choices DROP CONSTRAINT autosell_choices_holder_fkey,
    ADD FOREIGN KEY (holder) REFERENCES players ON DELETE CASCADE;
ALTER TABLE preferences DROP CONSTRAINT preferences_holder_fkey,
    ADD FOREIGN KEY (holder) REFERENCES players ON DELETE CASCADE;

-- Written by progression ----------------------------------------------------------------------

CREATE TABLE imports (
    holder bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    digest bytea NOT NULL
);

-- Written by admin ----------------------------------------------------------------------------

CREATE TABLE operators (
    name text PRIMARY KEY,
    role text NOT NULL,
    password_hash text NOT NULL,
    last_login_ms bigint NOT NULL DEFAULT 0
);

CREATE TABLE operator_sessions (
    digest bytea PRIMARY KEY,
    operator text NOT NULL REFERENCES operators ON DELETE CASCADE,
    end_ms bigint NOT NULL
);

-- Recent attempts that have not succeeded.
CREATE TABLE login_attempts (
    name text NOT NULL,
    address text NOT NULL,
    at_ms bigint NOT NULL
);

CREATE TABLE api_keys (
    name text PRIMARY KEY,
    digest bytea NOT NULL UNIQUE,
    scopes text[] NOT NULL,
    created_ms bigint NOT NULL,
    revoked boolean NOT NULL DEFAULT false
);

-- Sums of the ledger by hour, from which they can always be made again.
CREATE TABLE hourly_flows (
    hour_ms bigint NOT NULL,
    asset text COLLATE "C" NOT NULL,
    kind text NOT NULL,
    made numeric NOT NULL,
    spent numeric NOT NULL,
    PRIMARY KEY (hour_ms, asset, kind)
);

CREATE TABLE hourly_earnings (
    hour_ms bigint NOT NULL,
    asset text COLLATE "C" NOT NULL,
    holder bigint NOT NULL,
    made numeric NOT NULL,
    received numeric NOT NULL,
    PRIMARY KEY (hour_ms, asset, holder)
);

-- The hours before this are summed for good. One row.
CREATE TABLE summed_hours (
    until_ms bigint NOT NULL
);
INSERT INTO summed_hours VALUES (0);
