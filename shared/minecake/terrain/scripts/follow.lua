-- ARGV: the mirror's era and version, the most edits to give, then some sections' keys.
local state = journal_state()
if not state then return false end
return (page(state, tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3], 4))
