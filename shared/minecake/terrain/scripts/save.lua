-- Writes sections, unless a newer copy of any section has been written.
-- ARGV: the copy's era and version, then for each space: its id, its epoch, how many sections, and
-- each one's key and content. Those of a retired epoch are left out.
local state = journal_state()
if not state or state.era ~= tonumber(ARGV[1]) or state.written > tonumber(ARGV[2]) then
  return false
end
redis.call('HSET', STATE, 'written', ARGV[2])

local i = 3
while i <= #ARGV do
  local space, epoch, count = ARGV[i], ARGV[i + 1], tonumber(ARGV[i + 2])
  i = i + 3
  if redis.call('HGET', NS .. 'space:' .. space, 'epoch') == epoch then
    redis.call('MSET', unpack(ARGV, i, i + 2 * count - 1))
  end
  i = i + 2 * count
end
return true
