-- Journals an edit, logs it for regrowth and remembers each claimant's share, or does none of it.
-- The mirror worked the claim out without asking Redis, so this first checks what it assumed.
--
-- ARGV: the mirror's era and version; the most edits to give; the edit; its sections; whether it
-- found holes; the guessed cells, each as the place of its section's key and its index; a hash that
-- must be unchanged, and its fields and values; how many claimants; how many spaces. Then for each
-- claimant: its id, inputs, cells, and the seconds to remember it. For each space: its id, its epoch,
-- and its log entry; or for a mine, in a few digits, how many blocks broke. Then the sections' keys.
local LONGEST_COUNT = 9
local era, read_at, most_edits = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
local edit, sections, found_holes, guessed, hash, fields = unpack(ARGV, 4, 9)
local CLAIMANTS = 12
local SPACES = CLAIMANTS + 4 * ARGV[10]
local SECTIONS = SPACES + 3 * ARGV[11]

local repeats = {}
for i = CLAIMANTS, SPACES - 1, 4 do
  local remembered = redis.call('GET', NS .. 'claim:' .. ARGV[i])
  if remembered then
    local version, cells, inputs = cmsgpack.unpack(remembered)
    local is_listed = #repeats > 0 and repeats[#repeats][2] == version
    local entry = not is_listed and redis.call('XRANGE', JOURNAL, whole(version), whole(version))[1]
    repeats[#repeats + 1] = {(i - CLAIMANTS) / 4, version, cells, inputs, entry and entry[2][2] or ''}
  end
end
if #repeats > 0 then return {'repeat', repeats} end

local state = journal_state()
if not state then return {'closed'} end
for i = SPACES, SECTIONS - 1, 3 do
  if not is_open(ARGV[i], ARGV[i + 1]) then return {'closed'} end
end
if hash ~= '' and redis.call('HGET', hash, 'run') ~= RUN then return {'changed'} end
for field, value in string.gmatch(fields, '(%S+)=(%S*)') do
  if (redis.call('HGET', hash, field) or '') ~= value then return {'changed'} end
end

local missed, entries = page(state, era, read_at, most_edits, SECTIONS)

-- Another claim can take a block that was read as solid, and regrowth can fill a hole.
local function is_overtaken()
  if missed[1] == 1 or read_at + #entries < state.version then return true end
  local wanted
  for _, entry in ipairs(entries) do
    local claimed = entry[2][4]
    if claimed == '' and found_holes == '1' then return true end
    if claimed ~= '' and not wanted then
      wanted = {}
      for at = 1, #sections, 8 do wanted[struct.unpack('<i8', sections, at)] = true end
    end
    for at = 1, #claimed, 8 do
      if wanted[struct.unpack('<i8', claimed, at)] then return true end
    end
  end
end

-- slots.py describes a saved section.
local function is_touched(section, cell)
  local layer, layers = bit.rshift(cell, 8), struct.unpack('>H', section, 9)
  if bit.band(layers, bit.rshift(0x8000, layer)) == 0 then return false end
  local at, lower = 11 + bit.rshift(bit.band(cell, 0xFF), 1), bit.rshift(layers, 16 - layer)
  while lower > 0 do at, lower = at + 128, bit.band(lower, lower - 1) end
  return bit.band(string.byte(section, at), cell % 2 == 0 and 0xF0 or 0x0F) ~= 0
end

local function has_guessed_wrong()
  for at = 1, #guessed, 4 do
    local place, cell = struct.unpack('<HH', guessed, at)
    local section = missed[6][place + 1]
    if section and is_touched(section, cell) then return true end
  end
end

if is_overtaken() or has_guessed_wrong() then return {'overtaken', missed} end

local version = sections == '' and 0 or append(edit, sections)
for i = SPACES, SECTIONS - 1, 3 do
  if #ARGV[i + 2] > LONGEST_COUNT then
    local log = terrain_prefix(ARGV[i], ARGV[i + 1]) .. 'log'
    redis.call('RPUSH', log, struct.pack('<d', version) .. ARGV[i + 2])
    redis.call('HSET', NS .. 'space:' .. ARGV[i], 'version', whole(version))
  elseif ARGV[i + 2] ~= '' then
    redis.call('HINCRBY', NS .. 'space:' .. ARGV[i], 'dug', ARGV[i + 2])
  end
end
for i = CLAIMANTS, SPACES - 1, 4 do
  local remembered = cmsgpack.pack(version, ARGV[i + 2], ARGV[i + 1])
  redis.call('SET', NS .. 'claim:' .. ARGV[i], remembered, 'EX', ARGV[i + 3])
end
return {'new', missed, version}
