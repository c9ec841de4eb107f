-- Queues finds, and hands all that wait to whichever replica asks first once the pause is over.
-- ARGV: the time, the pause, the most that may wait, then the new finds.
local finds, quiet_until = NS .. 'finds', NS .. 'finds:quiet-until'
if #ARGV > 3 then
  redis.call('RPUSH', finds, unpack(ARGV, 4))
  redis.call('LTRIM', finds, 0, ARGV[3] - 1)
end
if tonumber(ARGV[1]) < tonumber(redis.call('GET', quiet_until) or 0) then return {} end
local waiting = redis.call('LRANGE', finds, 0, -1)
if #waiting > 0 then
  redis.call('DEL', finds)
  redis.call('SET', quiet_until, string.format('%d', ARGV[1] + ARGV[2]))
end
return waiting
