-- Journals the part of a held edit that nobody is in the way of any more, if it is still held.
-- ARGV: space, epoch, that part, the rest, and the edit as it was held.
if not is_open(ARGV[1], ARGV[2]) then return false end
if redis.call('SREM', terrain_prefix(ARGV[1], ARGV[2]) .. 'held', ARGV[5]) == 0 then return false end
return regrow(unpack(ARGV, 1, 4))
