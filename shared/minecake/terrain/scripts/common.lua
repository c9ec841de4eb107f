-- space:<id>                  a hash: epoch, settings, its last claim's version, and the Redis run
--                             that it is good for; for a mine, how many blocks are dug
-- terrain:<id>:<epoch>:<hex>  a touched section (see slots.py)
-- terrain:<id>:<epoch>:log    claims waiting to regrow, oldest first (see log.py)
-- terrain:<id>:<epoch>:held   a set of edits: regrowth that waits for a player to move
-- terrain:<id>:<epoch>:was    the settings of a mine's past epoch, for as long as a resend can come
-- journal                     a stream of the latest edits of all spaces, by version
-- journal:state               a hash:
--   run, era  the Redis run that it is good for, and the version that this began at
--   version   the last edit's
--   saved     the sections hold every edit up to this one
--   written   no section is written from a copy older than this
--   trimmed   the journal holds every edit after this one
local JOURNAL, STATE = NS .. 'journal', NS .. 'journal:state'
local RUN = run_id()

local function terrain_prefix(space, epoch)
  return NS .. 'terrain:' .. space .. ':' .. epoch .. ':'
end

local function is_open(space, epoch)
  local state = redis.call('HMGET', NS .. 'space:' .. space, 'epoch', 'run')
  return state[1] == epoch and state[2] == RUN
end

local function whole(number)
  return string.format('%d', number)
end

-- Nothing until a space has been opened in this run.
local function journal_state()
  local s = redis.call('HMGET', STATE, 'run', 'era', 'version', 'saved', 'written', 'trimmed')
  if s[1] ~= RUN then return nil end
  return {era = s[2] + 0, version = s[3] + 0, saved = s[4] + 0, written = s[5] + 0,
    trimmed = s[6] + 0}
end

local function edits_after(version, count)
  return redis.call('XRANGE', JOURNAL, whole(version + 1), '+', 'COUNT', count)
end

-- `claimed` is the sections where blocks were taken, 8 bytes each.
local function append(edit, claimed)
  local version = redis.call('HINCRBY', STATE, 'version', 1)
  redis.call('XADD', JOURNAL, whole(version) .. '-0', 'edit', edit, 'claimed', claimed)
  return version
end

-- Either edit may be empty. Returns the first one's version, or 0.
local function regrow(space, epoch, edit, held)
  if held ~= '' then redis.call('SADD', terrain_prefix(space, epoch) .. 'held', held) end
  return edit == '' and 0 or append(edit, '')
end

-- What a mirror at `seen` lacks: the journal's state, the edits since, and the saved sections whose
-- keys are ARGV's from `first_key` on. Also returns the journal's own entries for those edits.
local function page(state, era, seen, most_edits, first_key)
  local starts_again = state.era ~= era or seen < state.trimmed
  local after = starts_again and state.saved or seen
  local entries, edits = after < state.version and edits_after(after, most_edits) or {}, {}
  for i, entry in ipairs(entries) do
    edits[i] = {tonumber(string.match(entry[1], '%d+')), entry[2][2]}
  end
  local sections = #ARGV >= first_key and redis.call('MGET', unpack(ARGV, first_key)) or {}
  return {starts_again and 1 or 0, state.era, state.version, state.saved, edits, sections}, entries
end
