-- snapshots: scope → Snapshot; versions: scope → its version; changes: scopes by when they last
-- changed; state: the count of changes, the token of the last rebuild, and the run it is good for.
local snapshots, versions = NS .. 'snapshots', NS .. 'snapshots:versions'
local changes, state = NS .. 'snapshots:changes', NS .. 'snapshots:state'
local action = ARGV[1]

if action == 'put' then  -- scope, version, snapshot, …
  for i = 2, #ARGV, 3 do
    local scope = ARGV[i]
    if tonumber(ARGV[i + 1]) > tonumber(redis.call('HGET', versions, scope) or 0) then
      redis.call('HSET', versions, scope, ARGV[i + 1])
      redis.call('HSET', snapshots, scope, ARGV[i + 2])
      redis.call('ZADD', changes, redis.call('HINCRBY', state, 'count', 1), scope)
    end
  end
  return true
end

local token, run = unpack(redis.call('HMGET', state, 'token', 'run'))
local trusted = run == run_id()

if action == 'since' then  -- token, count, limit
  if not trusted then return false end
  local seen = token == ARGV[2] and ARGV[3] or '0'
  local page = redis.call(
    'ZRANGEBYSCORE', changes, '(' .. seen, '+inf', 'WITHSCORES', 'LIMIT', 0, ARGV[4])
  local answer = {token, page[#page] or seen}
  for i = 1, #page, 2 do
    answer[#answer + 1] = redis.call('HGET', snapshots, page[i])
  end
  return answer
elseif action == 'clear' then  -- a new token
  if trusted then return false end
  -- Replicas that rebuild at once share the work, and never undo each other's.
  if redis.call('HGET', state, 'cleared') == run_id() then return token end
  redis.call('UNLINK', snapshots, versions, changes, state)
  redis.call('HSET', state, 'token', ARGV[2], 'cleared', run_id())
  return ARGV[2]
elseif action == 'trust' then  -- the token that clear gave
  if token ~= ARGV[2] or redis.call('HGET', state, 'cleared') ~= run_id() then return false end
  redis.call('HSET', state, 'run', run_id())
  return true
end
