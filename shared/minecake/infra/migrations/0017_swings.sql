-- Written by mining ---------------------------------------------------------------------------

CREATE TABLE implausible_swings (
    holder bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    kind text NOT NULL,
    swings bigint NOT NULL,
    last_at timestamptz NOT NULL,
    PRIMARY KEY (holder, kind)
);

-- Written by the kernel -----------------------------------------------------------------------

-- Work that one replica does for all, until it stops renewing its lease.
CREATE TABLE leases (
    name text PRIMARY KEY,
    replica uuid NOT NULL,
    ends_at timestamptz NOT NULL
);
