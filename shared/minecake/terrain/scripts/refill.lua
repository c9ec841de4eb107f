-- Moves a mine to a new epoch, if Redis is still as the caller saw it.
-- ARGV: the space, the epoch (or 0) and the run that were seen, the new epoch and its settings, the
-- seconds to remember the old one, then the keys of all its sections.
local key = NS .. 'space:' .. ARGV[1]
local epoch, settings = unpack(redis.call('HMGET', key, 'epoch', 'settings'))
if not journal_state() or RUN ~= ARGV[3] or (epoch or '0') ~= ARGV[2] then return false end
if epoch then
  redis.call('SET', terrain_prefix(ARGV[1], epoch) .. 'was', settings, 'EX', ARGV[6])
  redis.call('UNLINK', unpack(ARGV, 7))
end
redis.call('HSET', key, 'epoch', ARGV[4], 'settings', ARGV[5], 'run', RUN, 'dug', 0)
return true
