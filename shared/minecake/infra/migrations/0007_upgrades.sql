-- The runtime ---------------------------------------------------------------------------------

-- The oldest release format that can run this version.
ALTER TABLE configs ADD format integer NOT NULL DEFAULT 1;

ALTER TABLE inbox ADD format integer NOT NULL DEFAULT 1;

-- Returns the latest configuration's version. A change that moves ranks or removes anything takes
-- the same lock exclusively, so it waits for the caller's transaction to end.
CREATE FUNCTION hold_config_version() RETURNS bigint LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(hashtextextended('play', 0));
    RETURN (SELECT max(version) FROM configs);
END
$$;

-- Written by admin ----------------------------------------------------------------------------

-- A change that waits for the last older replica to go. One row at most.
CREATE TABLE waiting_config (
    based_on bigint PRIMARY KEY,  -- the version that it was checked against
    format integer NOT NULL,
    trees json NOT NULL,
    files json NOT NULL,
    regenerate text[] NOT NULL,
    is_forced boolean NOT NULL,
    operator text NOT NULL,
    note text NOT NULL
);

-- A player whose rank was removed gets it back with it, if they still have the one given instead.
CREATE TABLE removed_ranks (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    key text NOT NULL,
    given text NOT NULL,
    PRIMARY KEY (holder, key)
);
