-- The ledger ----------------------------------------------------------------------------------

-- This is true while the holder has a row in `debts`, so that locking them says so.
ALTER TABLE holders ADD has_debts boolean NOT NULL DEFAULT false;

-- What a holder had already spent when it was taken back. Their income repays it.
CREATE TABLE debts (
    holder bigint NOT NULL REFERENCES holders,
    asset text COLLATE "C" NOT NULL,
    amount bigint NOT NULL CHECK (amount > 0),
    PRIMARY KEY (holder, asset)
);

-- Written by the kernel -----------------------------------------------------------------------

CREATE TABLE bans (
    holder bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    start_ms bigint NOT NULL,
    end_ms bigint,  -- null for good
    reason text NOT NULL
);

-- What a player will be told when they next join. `texts` has MiniMessage by language.
CREATE TABLE news (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    texts jsonb NOT NULL
);
CREATE INDEX ON news (holder, id);

-- How something that is not in the ledger, such as a rank, stood just before it changed.
CREATE TABLE progress_marks (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    at_ms bigint NOT NULL,
    kind text NOT NULL,
    key text NOT NULL,
    state jsonb NOT NULL,
    payment bigint,  -- the transaction that paid for the change
    rollback bigint  -- the one that took the change back
);
CREATE INDEX ON progress_marks (holder, at_ms);
CREATE INDEX ON progress_marks (at_ms);

-- Written by progression ----------------------------------------------------------------------

CREATE TABLE rollbacks (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    holder bigint NOT NULL REFERENCES holders,
    since_ms bigint NOT NULL,
    at_ms bigint NOT NULL,
    operator text NOT NULL,
    note text NOT NULL,
    progress jsonb NOT NULL,  -- the kind, key and state of each thing that it took back
    reversed_ms bigint
);
CREATE INDEX ON rollbacks (holder);

-- The parts of entries that rollbacks took back. An escrow's count as its owner's.
CREATE TABLE voided_entries (
    transaction bigint NOT NULL,
    holder bigint NOT NULL,
    asset text COLLATE "C" NOT NULL,
    rollback bigint NOT NULL REFERENCES rollbacks ON DELETE CASCADE,
    amount bigint NOT NULL,
    PRIMARY KEY (transaction, holder, asset, rollback)
);
CREATE INDEX ON voided_entries (rollback);

CREATE TABLE leads (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    kind text NOT NULL,
    other bigint REFERENCES players ON DELETE CASCADE,
    evidence jsonb NOT NULL,
    seen_ms bigint NOT NULL,
    dismissed_ms bigint
);
CREATE UNIQUE INDEX one_open_lead_of_a_kind ON leads (holder, kind) WHERE dismissed_ms IS NULL;
CREATE INDEX ON leads (holder);

-- Written by mining ---------------------------------------------------------------------------

CREATE TABLE mining_activity (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    hour_ms bigint NOT NULL,
    swings bigint[] NOT NULL,  -- in each minute
    implausible bigint NOT NULL,
    ores_ahead bigint[] NOT NULL,  -- uncovered straight ahead: Rare or better, Epic or better, and so on
    ores_by_chance float8[] NOT NULL,  -- how many of those the odds would give
    saves bigint NOT NULL DEFAULT 1,  -- rises with each change
    PRIMARY KEY (holder, hour_ms)
) WITH (fillfactor = 50);
CREATE INDEX ON mining_activity (hour_ms);

-- Written by economy --------------------------------------------------------------------------

-- Who paid the Cookies that private mines' taxes added to an hour's mining.
CREATE TABLE taxes_paid (
    payer bigint NOT NULL REFERENCES holders,
    hour_ms bigint NOT NULL,
    payee bigint NOT NULL,
    amount bigint NOT NULL,
    PRIMARY KEY (payer, hour_ms, payee)
) WITH (fillfactor = 70);
CREATE INDEX ON taxes_paid (hour_ms);

CREATE TABLE auction_sales (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at_ms bigint NOT NULL,
    seller bigint NOT NULL,
    buyer bigint NOT NULL,
    item text NOT NULL,  -- a piece's design, without its number
    count bigint NOT NULL,
    currency text NOT NULL,
    price bigint NOT NULL
);
CREATE INDEX ON auction_sales (item, currency, id);
CREATE INDEX ON auction_sales (at_ms);

-- Written by social ---------------------------------------------------------------------------

-- An airdrop's crates all end at the same instant, which tells it from the others.
CREATE TABLE airdrop_claims (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    end_ms bigint NOT NULL,
    crates bigint NOT NULL,
    PRIMARY KEY (holder, end_ms)
);
