-- Breaks a batch's blocks, logs them for regrowth and remembers the claim, or does none of it.
-- ARGV: claim id, seconds to remember it, inputs, the plan's three parts, then for each space:
-- its id, its epoch, how many sections it has in the plan, and its log entry so far.
local key = NS .. 'claim:' .. ARGV[1]
local remembered = redis.call('GET', key)
if remembered then return {'repeat', cmsgpack.unpack(remembered)} end

local run = run_id()
for i = 7, #ARGV, 4 do
  if not is_open(ARGV[i], ARGV[i + 1], run) then return {'closed'} end
end

local write = section_writer(ARGV[4], ARGV[5], ARGV[6])
local results = {}
for i = 7, #ARGV, 4 do
  local version, before, sections = 0, '', tonumber(ARGV[i + 2])
  if sections > 0 then
    local prefix = terrain_prefix(ARGV[i], ARGV[i + 1])
    version = next_version(ARGV[i])
    before = write(prefix, version, sections)
    redis.call('RPUSH', prefix .. 'log', struct.pack('<d', version) .. ARGV[i + 3] .. before)
  end
  results[#results + 1] = {version, before}
end
redis.call('SET', key, cmsgpack.pack(results, ARGV[3]), 'EX', ARGV[2])
return {'new', results}
