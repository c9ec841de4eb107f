-- Opens a space for claims in an epoch, if Redis is still as the caller saw it.
-- ARGV: space, epoch, settings, the run and the version that were seen, the least new version.
local key = NS .. 'space:' .. ARGV[1]
local epoch, version, run = unpack(redis.call('HMGET', key, 'epoch', 'version', 'run'))
local running = run_id()
if running ~= ARGV[4] or tonumber(epoch or 0) > tonumber(ARGV[2]) then return false end
if epoch == ARGV[2] and run == running then return false end
if tonumber(version or 0) < tonumber(ARGV[5]) then return false end

if epoch and epoch ~= ARGV[2] then
  redis.call('SADD', NS .. 'retired', terrain_prefix(ARGV[1], epoch))
end
version = string.format('%d', math.max(tonumber(version or 0) + 1, tonumber(ARGV[6])))
redis.call('HSET', key, 'epoch', ARGV[2], 'settings', ARGV[3], 'version', version, 'run', running)
return true
