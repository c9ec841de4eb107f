-- For each space in ARGV: its settings, its version, and whether it is open in this run of Redis.
local run = run_id()
local answer = {run}
for i, space in ipairs(ARGV) do
  local state = redis.call('HMGET', NS .. 'space:' .. space, 'settings', 'version', 'run')
  answer[i + 1] = {state[1] or '', state[2] or '0', state[3] == run and 1 or 0}
end
return answer
