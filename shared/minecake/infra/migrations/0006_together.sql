-- Written by economy --------------------------------------------------------------------------

-- A player's own gear has an owner. A set's piece has none: the ledger says whose it is.
CREATE TABLE equipment (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    owner bigint REFERENCES players ON DELETE CASCADE,
    design text NOT NULL,  -- a type, or season:piece
    tier integer NOT NULL,  -- 0 for a piece
    is_bound boolean NOT NULL DEFAULT true,
    levels jsonb NOT NULL DEFAULT '{}',  -- by enchant
    dormant text[] NOT NULL DEFAULT '{}',  -- the enchants that are switched off
    awakenings text[] NOT NULL DEFAULT '{}',
    draw text[] NOT NULL DEFAULT '{}',  -- paid for, and waiting for a choice
    UNIQUE (owner, design)
);

-- The seasons that were announced.
CREATE TABLE season_starts (
    season text NOT NULL,
    year integer NOT NULL,
    PRIMARY KEY (season, year)
);

-- Written by social ---------------------------------------------------------------------------

-- Its bank is its account in the ledger.
CREATE TABLE gangs (
    holder bigint PRIMARY KEY REFERENCES holders,
    name text NOT NULL,
    tag text NOT NULL,
    name_key text NOT NULL UNIQUE,
    tag_key text NOT NULL UNIQUE,
    leader bigint NOT NULL UNIQUE REFERENCES players,
    level integer NOT NULL DEFAULT 1,
    koth_wins integer NOT NULL DEFAULT 0
);

CREATE TABLE gang_members (
    holder bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    gang bigint NOT NULL REFERENCES gangs ON DELETE CASCADE,
    is_officer boolean NOT NULL DEFAULT false
);
CREATE INDEX ON gang_members (gang);

CREATE TABLE gang_invitations (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    gang bigint NOT NULL REFERENCES gangs ON DELETE CASCADE,
    end_ms bigint NOT NULL,
    PRIMARY KEY (holder, gang)
);
CREATE INDEX ON gang_invitations (gang);

CREATE TABLE gang_rivals (
    gang bigint NOT NULL REFERENCES gangs ON DELETE CASCADE,
    rival bigint NOT NULL REFERENCES gangs ON DELETE CASCADE,
    PRIMARY KEY (gang, rival)
);

-- A tax may be settled after its gang was disbanded. It then goes on to the last leader.
CREATE TABLE former_gangs (
    holder bigint PRIMARY KEY REFERENCES holders,
    leader bigint NOT NULL REFERENCES players ON DELETE CASCADE
);

CREATE TABLE koth_rounds (
    start_ms bigint PRIMARY KEY,
    end_ms bigint NOT NULL,
    gang bigint NOT NULL DEFAULT 0,  -- in control; at the end, the winner
    held_ms bigint NOT NULL DEFAULT 0,
    is_contested boolean NOT NULL DEFAULT false,
    is_ticking boolean NOT NULL DEFAULT false,
    counted_ms bigint NOT NULL,  -- the instant that held_ms is up to
    is_over boolean NOT NULL DEFAULT false
);
CREATE UNIQUE INDEX one_round_at_a_time ON koth_rounds (is_over) WHERE NOT is_over;

CREATE TABLE koth_reports (
    server text PRIMARY KEY,
    sessions bigint[] NOT NULL,
    at_ms bigint NOT NULL
);

CREATE TABLE airdrops (
    start_ms bigint PRIMARY KEY,
    has_landed boolean NOT NULL DEFAULT false  -- until then, it has only been announced
);

-- Whoever deletes a crate's row gets it.
CREATE TABLE airdrop_crates (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    space text NOT NULL,
    x integer NOT NULL,
    y integer NOT NULL,
    z integer NOT NULL,
    end_ms bigint NOT NULL
);

-- Written by world ----------------------------------------------------------------------------

CREATE TABLE mines (
    owner bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    world text NOT NULL,
    rates numeric[] NOT NULL DEFAULT '{}',  -- from Common to Diabetic; empty for the world's own
    level integer NOT NULL DEFAULT 1,
    tax numeric NOT NULL DEFAULT 0,
    is_open boolean NOT NULL DEFAULT false
);

CREATE TABLE mine_members (
    owner bigint NOT NULL REFERENCES mines ON DELETE CASCADE,
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (owner, holder)
);
CREATE INDEX ON mine_members (holder);

-- In a mine: its owner, and the world that its terrain is made of.
ALTER TABLE whereabouts ADD mine bigint, ADD world text;
CREATE INDEX ON whereabouts (mine) WHERE mine IS NOT NULL;

-- Modifiers -----------------------------------------------------------------------------------

ALTER VIEW perks RENAME TO own_perks;
CREATE VIEW perks (holder, perk) AS
    SELECT * FROM own_perks
    UNION ALL SELECT m.holder, 'gang:level:' || level
    FROM gang_members m JOIN gangs g ON g.holder = m.gang WHERE level > 1;

-- The ledger ----------------------------------------------------------------------------------

-- With stale statistics, Postgres looks for one holder's balance by this index too.
DROP INDEX balances_asset_idx;
CREATE INDEX ON balances (asset, holder);
