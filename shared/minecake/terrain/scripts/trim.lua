-- Records that the sections hold every edit up to a version. The journal keeps the edits since the
-- save before, for mirrors that are a little behind.
-- ARGV: the era, and that version.
local state = journal_state()
if not state or state.era ~= tonumber(ARGV[1]) or state.saved >= tonumber(ARGV[2]) then return end
redis.call('XTRIM', JOURNAL, 'MINID', whole(state.saved + 1))
redis.call('HSET', STATE, 'saved', ARGV[2], 'trimmed', whole(state.saved))
