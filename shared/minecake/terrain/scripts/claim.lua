-- Journals an edit, logs it for regrowth and remembers each claimant's share, or does none of it.
-- ARGV: the era and version that the cells were read at, the edit, its sections, and how many
-- claimants; for each: its id, its inputs, the seconds to remember it, and its cells; then for each
-- space: its id, its epoch, and its log entry; or for a mine, in a few digits, how many blocks broke.
local MOST_MISSED, LONGEST_COUNT = 32, 9
local CLAIMANTS, SPACES = 6, 6 + 4 * ARGV[5]

for i = CLAIMANTS, SPACES - 1, 4 do
  local remembered = redis.call('GET', NS .. 'claim:' .. ARGV[i])
  if remembered then
    local version, cells, inputs = cmsgpack.unpack(remembered)
    local entry = redis.call('XRANGE', JOURNAL, whole(version), whole(version))[1]
    return {'repeat', version, cells, inputs, entry and entry[2][2] or ''}
  end
end

local state = journal_state()
if not state then return {'closed'} end
for i = SPACES, #ARGV, 3 do
  if not is_open(ARGV[i], ARGV[i + 1]) then return {'closed'} end
end

-- Only another claim can take a block that was read as solid. Regrowth writes to holes alone.
local function is_overtaken(read_at, sections)
  if read_at < state.trimmed or state.version - read_at > MOST_MISSED then return true end
  local wanted
  for _, entry in ipairs(edits_after(read_at, MOST_MISSED)) do
    local claimed = entry[2][4]
    if claimed ~= '' and not wanted then
      wanted = {}
      for at = 1, #sections, 8 do wanted[struct.unpack('<i8', sections, at)] = true end
    end
    for at = 1, #claimed, 8 do
      if wanted[struct.unpack('<i8', claimed, at)] then return true end
    end
  end
end
if state.era ~= tonumber(ARGV[1]) or is_overtaken(tonumber(ARGV[2]), ARGV[4]) then
  return {'overtaken'}
end

local version = ARGV[4] == '' and 0 or append(ARGV[3], ARGV[4])
for i = SPACES, #ARGV, 3 do
  if #ARGV[i + 2] > LONGEST_COUNT then
    local log = terrain_prefix(ARGV[i], ARGV[i + 1]) .. 'log'
    redis.call('RPUSH', log, struct.pack('<d', version) .. ARGV[i + 2])
    redis.call('HSET', NS .. 'space:' .. ARGV[i], 'version', whole(version))
  elseif ARGV[i + 2] ~= '' then
    redis.call('HINCRBY', NS .. 'space:' .. ARGV[i], 'dug', ARGV[i + 2])
  end
end
for i = CLAIMANTS, SPACES - 1, 4 do
  local remembered = cmsgpack.pack(version, ARGV[i + 3], ARGV[i + 1])
  redis.call('SET', NS .. 'claim:' .. ARGV[i], remembered, 'EX', ARGV[i + 2])
end
return {'new', version}
