-- The configuration's history finds who made each version by its time.
-- An interrupted build leaves an index that cannot be used, so each try starts by dropping it.
DROP INDEX CONCURRENTLY IF EXISTS operator_log_by_time;
CREATE INDEX CONCURRENTLY IF NOT EXISTS operator_log_by_time ON operator_log (at_ms);
