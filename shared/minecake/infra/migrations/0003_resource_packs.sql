-- Written by progression ----------------------------------------------------------------------

ALTER TABLE sessions ADD has_pack boolean NOT NULL DEFAULT true;
