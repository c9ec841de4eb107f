-- Writes the regrown blocks of the log's first entries and drops those, if they are still first.
-- ARGV: space, epoch, the first entry's version as it is packed there, how many entries, how many
-- sections, and the plan's sections and fields.
local prefix = terrain_prefix(ARGV[1], ARGV[2])
local head = redis.call('LINDEX', prefix .. 'log', 0)
if not is_open(ARGV[1], ARGV[2], run_id()) or not head or string.sub(head, 1, 8) ~= ARGV[3] then
  return false
end
local version = next_version(ARGV[1])
section_writer(ARGV[6], ARGV[7])(prefix, version, tonumber(ARGV[5]))
redis.call('LTRIM', prefix .. 'log', ARGV[4], -1)
return version
