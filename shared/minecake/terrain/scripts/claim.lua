-- Journals a batch's edit, logs it for regrowth and remembers the claim, or does none of it.
-- ARGV: claim id, seconds to remember it, inputs, the era and version that the cells were read at,
-- those cells, the edit, its sections, then for each space: its id, its epoch, and its log entry.
local MOST_MISSED = 32

local key = NS .. 'claim:' .. ARGV[1]
local remembered = redis.call('GET', key)
if remembered then return {'repeat', cmsgpack.unpack(remembered)} end

local state = journal_state()
if not state then return {'closed'} end
for i = 9, #ARGV, 3 do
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
if state.era ~= tonumber(ARGV[4]) or is_overtaken(tonumber(ARGV[5]), ARGV[8]) then
  return {'overtaken'}
end

local version = ARGV[8] == '' and 0 or append(ARGV[7], ARGV[8])
for i = 9, #ARGV, 3 do
  if ARGV[i + 2] ~= '' then
    local log = terrain_prefix(ARGV[i], ARGV[i + 1]) .. 'log'
    redis.call('RPUSH', log, struct.pack('<d', version) .. ARGV[i + 2])
    redis.call('HSET', NS .. 'space:' .. ARGV[i], 'version', whole(version))
  end
end
redis.call('SET', key, cmsgpack.pack(version, ARGV[6], ARGV[3]), 'EX', ARGV[2])
return {'new', version}
