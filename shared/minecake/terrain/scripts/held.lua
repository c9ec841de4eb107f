-- For each open space where regrowth is held back: its settings, and some of those edits at random.
-- ARGV: how many for each space, then the spaces.
local answer = {}
for i = 2, #ARGV do
  local state = redis.call('HMGET', NS .. 'space:' .. ARGV[i], 'epoch', 'run', 'settings')
  if state[2] == RUN then
    local edits = redis.call('SRANDMEMBER', terrain_prefix(ARGV[i], state[1]) .. 'held', ARGV[1])
    if #edits > 0 then answer[#answer + 1] = {state[3], edits} end
  end
end
return answer
