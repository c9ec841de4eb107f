-- Journals the regrowth of the log's first entries and drops those, if they are still first.
-- ARGV: space, epoch, the edit, the edit that is held back, the first and the last entry's versions
-- as they are packed there, and how many entries.
local log = terrain_prefix(ARGV[1], ARGV[2]) .. 'log'

local function version_at(index)
  return string.sub(redis.call('LINDEX', log, index) or '', 1, 8)
end

if not is_open(ARGV[1], ARGV[2]) then return false end
if version_at(0) ~= ARGV[5] or version_at(ARGV[7] - 1) ~= ARGV[6] then return false end
redis.call('LTRIM', log, ARGV[7], -1)
return regrow(unpack(ARGV, 1, 4))
