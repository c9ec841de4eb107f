-- Modifiers -----------------------------------------------------------------------------------

CREATE INDEX ON modifiers (end_ms) WHERE end_ms IS NOT NULL;

-- Written by progression ----------------------------------------------------------------------

CREATE TABLE enchants (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    key text NOT NULL,
    level integer NOT NULL CHECK (level > 0),
    is_on boolean NOT NULL DEFAULT true,
    PRIMARY KEY (holder, key)
);

CREATE TABLE efficiency_books (
    holder bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    count integer NOT NULL
);

-- A pet has mined `blocks`, and while it is active, all that its owner has since `active_from`.
CREATE TABLE pets (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    key text NOT NULL,
    level integer NOT NULL DEFAULT 1,
    blocks bigint NOT NULL DEFAULT 0,
    active_from bigint,
    PRIMARY KEY (holder, key)
);
CREATE UNIQUE INDEX one_active_pet ON pets (holder) WHERE active_from IS NOT NULL;

CREATE TABLE skins (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    key text NOT NULL,
    is_worn boolean NOT NULL DEFAULT false,
    PRIMARY KEY (holder, key)
);
CREATE UNIQUE INDEX one_worn_skin ON skins (holder) WHERE is_worn;

-- All that a player has which raises a gain, as kind:key:level. A fragment's level is its id's last digit.
CREATE VIEW perks (holder, perk) AS
    SELECT holder, CASE WHEN is_on THEN 'enchant:' ELSE 'dormant:' END || key || ':' || level
    FROM enchants
    UNION ALL SELECT holder, 'book:efficiency:' || count FROM efficiency_books
    UNION ALL SELECT holder, 'pet:' || key || ':' || level FROM pets WHERE active_from IS NOT NULL
    UNION ALL SELECT holder, 'skin:' || key || ':1' FROM skins WHERE is_worn
    UNION ALL SELECT holder, (left(substr(asset, 6), -1) || ':' || right(asset, 1)) COLLATE "default"
    FROM balances WHERE asset >= 'item/fragment:' AND asset < 'item/fragment;' AND asset ~ '[0-9]$';

-- Written by economy --------------------------------------------------------------------------

-- The items themselves are in the ledger, in their seller's escrow.
CREATE TABLE listings (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    seller bigint NOT NULL REFERENCES players,
    escrow bigint NOT NULL REFERENCES holders,
    item text NOT NULL,
    count bigint NOT NULL CHECK (count > 0),
    currency text NOT NULL,
    price bigint NOT NULL CHECK (price > 0),
    end_ms bigint NOT NULL
);
CREATE INDEX ON listings (seller);
CREATE INDEX ON listings (end_ms);

-- Written by admin ----------------------------------------------------------------------------

-- Kept for good, unlike request ids: a shop may repeat an order months later.
CREATE TABLE grants (
    source text NOT NULL,
    reference text NOT NULL,
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    asset text NOT NULL,
    amount bigint NOT NULL,
    PRIMARY KEY (source, reference)
);
CREATE INDEX ON grants (holder);
