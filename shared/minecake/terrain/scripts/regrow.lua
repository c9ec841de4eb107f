-- Journals the regrowth of the log's first entries and drops those, if they are still first.
-- ARGV: space, epoch, the first and the last entry's versions as they are packed there, how many
-- entries, and the edit.
local log = terrain_prefix(ARGV[1], ARGV[2]) .. 'log'

local function version_at(index)
  return string.sub(redis.call('LINDEX', log, index) or '', 1, 8)
end

if not is_open(ARGV[1], ARGV[2]) then return false end
if version_at(0) ~= ARGV[3] or version_at(ARGV[5] - 1) ~= ARGV[4] then return false end
redis.call('LTRIM', log, ARGV[5], -1)
return append(ARGV[6], '')
