-- The journal's era and version, then for each space in ARGV: its settings, its version,
-- whether it is open in this run of Redis, and how many of a mine's blocks are dug.
local journal = journal_state() or {era = 0, version = 0}
local answer = {RUN, journal.era, journal.version}
for _, space in ipairs(ARGV) do
  local state = redis.call('HMGET', NS .. 'space:' .. space, 'settings', 'version', 'run', 'dug')
  answer[#answer + 1] = {state[1] or '', state[2] or '0', state[3] == RUN and 1 or 0, state[4] or 0}
end
return answer
