-- The journal's state, the edits that a mirror has not seen, and some sections as they are saved.
-- ARGV: the mirror's era and version, the most edits to give, then the sections' keys.
local state = journal_state()
if not state then return false end

local seen = tonumber(ARGV[2])
local starts_again = state.era ~= tonumber(ARGV[1]) or seen < state.trimmed
local edits = {}
for i, entry in ipairs(edits_after(starts_again and state.saved or seen, ARGV[3])) do
  edits[i] = {tonumber(string.match(entry[1], '%d+')), entry[2][2]}
end
local sections = #ARGV > 3 and redis.call('MGET', unpack(ARGV, 4)) or {}
return {starts_again and 1 or 0, state.era, state.version, state.saved, edits, sections}
