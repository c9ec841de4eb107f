"""These jobs prune the operators' log and the old versions of the configuration."""

from minecake.base.clock import to_datetime
from minecake.base.time_units import DAY_MS
from minecake.infra.pruning import prune
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.retention.settings import RetentionSettings

# A resent batch still needs the version that it ran under, and going back to an earlier release
# needs the last one in that release's format.
_SPARE_VERSION = """
    version <= (SELECT version FROM configs ORDER BY version DESC OFFSET $1 LIMIT 1)
    AND version < (SELECT max(version) FROM configs WHERE applied_at < $2)
    AND version NOT IN (SELECT max(version) FROM configs GROUP BY format)
"""
# The configuration's history finds who made a version in the log.
_SPARE_LINE = """
    at_ms < $1 AND NOT EXISTS (SELECT FROM configs WHERE version::text = details ->> 'version')
"""


async def prune_configs(work: UnitOfWork) -> bool:
    if not (kept := work.config[RetentionSettings].config_versions):
        return False
    return await prune(work.tx, "configs", _SPARE_VERSION, kept, to_datetime(work.now_ms - DAY_MS))


async def prune_log(work: UnitOfWork) -> bool:
    if not (days := work.config[RetentionSettings].log_days):
        return False
    return await prune(work.tx, "operator_log", _SPARE_LINE, work.now_ms - days * DAY_MS)
